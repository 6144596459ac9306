import { networkInterfaces } from 'node:os';
import { expect, test } from 'vitest';
import { PRIVATE_ADDRESS } from '../../tools/browsers/namespace.ts';
import { needs } from './harness/index.ts';

test('browser tests see no network but their own', (context) => {
  needs(context, 'namespace');
  const addresses = Object.values(networkInterfaces()).flatMap((found) => found ?? []);
  const reachable = addresses.filter(({ family, internal }) => family === 'IPv4' && !internal);
  expect(reachable.map(({ address }) => address)).toEqual([PRIVATE_ADDRESS]);
});
