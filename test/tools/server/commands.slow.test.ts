import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { closeAll, RIFTSTEP, scratchDirectory, startProcess } from '../../browser/harness/index.ts';

afterAll(closeAll);

const badRules = join(scratchDirectory(), 'rules.json');
writeFileSync(badRules, '{"format":"riftstep-rules","version":99}');
const serve = ['serve', '--host', '127.0.0.1', '--port', '0'];
const CODE = '7K3M-Q9TD-W2XH-5BNC';

test.for([
  ['the address that friends open', [...serve, '--public-url', 'example.org']],
  ['such as stun:', [...serve, '--stun', 'example.org:3478']],
  ['shared secret', [...serve, '--turn', 'turn:example.org']],
  ['rules are version 99', [...serve, '--rules', badRules]],
  ['add --server', ['bot', CODE]],
  ['that has 12', ['bot', CODE.slice(5)]],
  ['watch link', ['bot', `${CODE}-AAAA`]],
] as const)('a mistake is answered with "%s", and no stack', async ([message, words]) => {
  const command = startProcess([...RIFTSTEP, ...words]);
  expect(await command.exited).toBe(2);
  expect(command.stderr).toContain(message);
  expect(command.stderr).not.toMatch(/^\s+at /m);
});
