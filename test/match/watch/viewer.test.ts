import { expect, test } from 'vitest';
import { verifyReplay } from '../../../src/match/replay/verify.ts';
import { writeReplay } from '../../../src/match/replay/write.ts';
import { indexReplay, ReplayIndex } from '../../../src/match/watch/indexer.ts';
import { Viewer } from '../../../src/match/watch/viewer.ts';
import { opened, sampleRun, soloMatch, startSim } from '../support.ts';

const { bytes, chains, log } = sampleRun(3_000);
const replay = await opened(bytes);

function indexOf(source, lastTick = Infinity, index = new ReplayIndex(source.log)) {
  for (const finding of indexReplay(source)) {
    if (finding.stretch.ticks > lastTick) break;
    index.add(structuredClone(finding));
  }
  return index;
}

const indexed = indexOf(replay);
const viewerOf = (index = indexed) => new Viewer(replay.startSim(), index);

test('indexing finds each node, the picks, the champions and all the damage', () => {
  const { markers, damage } = indexed.timeline;
  const { nodes } = verifyReplay(replay).outcome;
  expect(markers.filter(({ kind }) => kind === 'node').map(({ objective }) => objective)).toEqual(
    nodes.map(({ objective }) => objective),
  );
  expect(markers.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['pick', 'champion']));
  expect(damage.at(-1).map((dealt) => dealt > 0)).toEqual([true, true, true, true, false, false, false, false]);
  expect([indexed.mismatch, indexed.timeline.ticks, damage.length]).toEqual([
    null,
    log.length,
    1 + Math.floor(log.length / 30),
  ]);
});

test('indexing gives the range of the first mismatch', async () => {
  const index = indexOf(await opened(writeReplay(log, (tick) => chains[tick] + BigInt(tick > 70), 200)));
  expect(index.mismatch).toEqual({ fromTick: 61, tick: 90 });
});

test.each([0.25, 1, 16])('at %f× the pace is the same at 60 and at 144 frames a second', (speed) => {
  for (const frames of [60, 144]) {
    const viewer = viewerOf();
    viewer.setSpeed(speed);
    for (let frame = 0; frame < frames; frame++) viewer.advance(999 / frames);
    expect(viewer.sim.checkpoints.chain).toBe(chains[Math.ceil(29.97 * speed)]);
  }
});

test('single ticks, markers and the two ends', () => {
  const viewer = viewerOf();
  const after = (act) => (act(), viewer.advance(16), chains.indexOf(viewer.sim.checkpoints.chain));
  expect(after(() => viewer.stepBy(-1))).toBe(0);
  expect(after(() => viewer.seek(90))).toBe(90);
  expect(after(() => viewer.stepBy(-1))).toBe(89);
  expect(after(() => viewer.stepBy(1))).toBe(90);
  expect(after(() => viewer.seekMarker(1))).toBe(indexed.timeline.markers.find(({ tick }) => tick > 90).tick);
  expect(after(() => viewer.seek(1e9))).toBe(log.length);
  expect(after(() => viewer.togglePlaying())).toBe(0);
});

test('a seek past what is indexed waits for it', () => {
  const index = new ReplayIndex(replay.log);
  const viewer = viewerOf(index);
  viewer.seek(100);
  viewer.advance(16);
  expect([viewer.isBusy, viewer.sim.tick]).toEqual([true, 0]);
  indexOf(replay, 130, index);
  viewer.advance(16);
  expect([viewer.isBusy, viewer.sim.checkpoints.chain]).toEqual([false, chains[100]]);
});

test('a live run goes on while it is rewound, and playback catches up with it', () => {
  let viewer;
  const { playTo } = soloMatch({ onRun: (run) => (viewer = Viewer.ofLiveRun(startSim(run.setup.run), run)) });
  const run = playTo(300);
  viewer.seek(100);
  viewer.advance(0);
  playTo(400);
  expect([viewer.isLive, viewer.lengthTicks, viewer.sim.checkpoints.chain]).toEqual([
    false,
    run.tick,
    run.chainAt(100),
  ]);
  const markers = [...viewer.timeline.markers];
  run.rerunFrom(0);
  expect([viewer.tick, viewer.timeline.markers]).toEqual([0, []]);
  playTo(401);
  expect(viewer.timeline.markers.slice(0, markers.length)).toEqual(markers);
  viewer.setSpeed(16);
  for (let frame = 0; frame < 60; frame++) viewer.advance(16);
  expect([viewer.isLive, viewer.speed, viewer.sim]).toEqual([true, 1, run.sim]);
});

test('playback skips a pause', async () => {
  const { match, playTo } = soloMatch();
  playTo(30);
  match.room.setPaused(true);
  playTo(330);
  match.room.setPaused(false);
  const run = playTo(400);
  const paused = await opened(writeReplay(run.log, (tick) => run.chainAt(tick), run.tick));
  const viewer = new Viewer(paused.startSim(), indexOf(paused));
  for (let frame = 0; frame < 120; frame++) viewer.advance(1999 / 120);
  expect([viewer.sim.view.run.clock, viewer.tick > 330]).toEqual([60, true]);
});
