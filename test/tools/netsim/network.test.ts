import { expect, test } from 'vitest';
import { Clock } from '../../../tools/netsim/clock.ts';
import { Dice } from '../../../tools/netsim/dice.ts';
import { Network } from '../../../tools/netsim/network.ts';

const PACKETS = 20_000;

function carry(conditions) {
  const clock = new Clock();
  const network = new Network(clock, new Dice(1, 'network'), conditions);
  const arrivals = [];
  const sent = Array.from({ length: PACKETS }, () => network.send(0, 1, 10, () => arrivals.push(clock.nowMs)));
  clock.run(10_000);
  const bursts = sent.filter((arrived, index) => !arrived && sent[index - 1] !== false).length;
  const lost = sent.filter((arrived) => !arrived).length;
  return { network, arrivals, lossShare: lost / PACKETS, burstPackets: lost / bursts };
}

test('delay, jitter, loss and the count of bytes are as asked, and time never runs backwards', () => {
  const { network, arrivals, lossShare } = carry({ rttMs: 150, jitterMs: 20, lossShare: 0.05 });
  expect(arrivals).toEqual(arrivals.toSorted((a, b) => a - b));
  expect([arrivals[0], arrivals.at(-1)].map(Math.round)).toEqual([55, 95]);
  expect(lossShare).toBeCloseTo(0.05, 2);
  expect([network.bytesOf(0), network.bytesOf(1)]).toEqual([10 * PACKETS, 10 * PACKETS]);
});

test('bursts keep the share of loss, and duplicates add to what arrives', () => {
  const bursty = carry({ rttMs: 10, jitterMs: 0, lossShare: 0.2, burstPackets: 5 });
  expect(bursty.lossShare).toBeCloseTo(0.2, 1.5);
  expect(bursty.burstPackets).toBeCloseTo(5, 0);
  expect(carry({ rttMs: 10, jitterMs: 0, lossShare: 0, duplicateShare: 0.1 }).arrivals.length / PACKETS).toBeCloseTo(
    1.1,
    1.5,
  );
});
