import { render } from 'preact';
import { listenToPad, watchGamepads } from '../hud/controls/gamepad.ts';
import { watchDevices } from '../hud/controls/labels.tsx';
import { PAD_MENUS } from '../hud/controls/pad-menus.ts';
import { Toasts } from '../hud/kit/toast.tsx';
import '../hud/styles/base.css';
import '../hud/styles/kit.css';
import { Router } from './router.tsx';
import { keepSettings } from './stored-settings.ts';

keepSettings();
watchDevices();
watchGamepads();
listenToPad(PAD_MENUS);

render(
  <>
    <Router />
    <Toasts />
  </>,
  document.getElementById('app')!,
);
