import { expect, test } from 'vitest';
import { netsim } from '../../../tools/netsim/netsim.ts';
import { BadInput } from '../../../tools/terminal.ts';

test.each([
  [{ kill: [{ seat: 4, tick: 10 }] }, 'there is no seat 4'],
  [{ kill: [{ seat: 0, tick: 5000 }] }, 'the run ends at tick 1800'],
  [{ peers: 1, kill: [{ seat: 0, tick: 10 }] }, 'leave at least one peer alive'],
  [{ inject: '310:heroes.luck' }, 'has no field "luck"'],
  [{ inject: '310:heroes.hp', ticks: 100 }, 'the run ends at tick 100'],
])('%j is refused with its cause', async (options, cause) => {
  const error = await netsim({ seed: 1, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BadInput);
  expect(error.message).toContain(cause);
});
