import fc from 'fast-check';
import { expect, it } from 'vitest';
import { safeFileName } from '../../src/hud/kit/download.ts';

it.each([
  ['../etc/passwd', 'etc-passwd.json'],
  ['<b>Ash</b> & 灰烬', 'b-Ash-b-灰烬.json'],
  ['🔥', 'riftstep.json'],
  ['NUL', 'riftstep-NUL.json'],
])('saves %j as %j', (title, name) => {
  expect(safeFileName(title, 'json')).toBe(name);
});

it('makes a short name with no separator or leading dot from any text', () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 500, size: 'max' }), (title) => {
    const name = safeFileName(title, 'riftreplay');
    expect(Buffer.byteLength(name)).toBeLessThan(255);
    expect(name).toMatch(/^[^-./\\:*?"<>|\p{C}][^./\\:*?"<>|\p{C}]*\.riftreplay$/u);
  });
  fc.assert(property, { seed: 1 });
});
