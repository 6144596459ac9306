import { afterAll } from 'vitest';
import { closeAll } from './index.ts';

afterAll(closeAll);
