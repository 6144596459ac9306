import { render } from 'preact';
import { Toasts } from '../hud/kit/toast.tsx';
import '../hud/styles/base.css';
import '../hud/styles/kit.css';
import { Router } from './router.tsx';

render(
  <>
    <Router />
    <Toasts />
  </>,
  document.getElementById('app')!,
);
