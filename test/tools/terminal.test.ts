import { expect, test } from 'vitest';
import { whole } from '../../tools/options.ts';
import { plainText } from '../../tools/terminal.ts';

test('a name cannot drive the terminal', () => {
  expect(plainText('a\u001b[2J\u202e雪\n')).toBe('a\\u001b[2J\\u202e雪\n');
});

test('a number option names its limits', () => {
  expect(whole(1, 8)(' 4 ')).toBe(4);
  for (const text of ['', '0', '9', '1.5', 'x']) expect(() => whole(1, 8)(text)).toThrow('from 1 to 8');
});
