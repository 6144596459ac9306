import { describe, expect, test } from 'vitest';
import { Camera } from '../../src/render/camera.ts';
import { Resolution } from '../../src/render/resolution.ts';
import { HeroPlace } from '../../src/render/scene/places.ts';
import { PIXEL } from '../../src/sim/core/geometry.ts';

const SPEED = 6;

/** Draws a second of a hero walking right, and gives how far each frame is from where the preview says. */
function errorsOfWalk(hertz: number, correctionAt: (tick: number) => number) {
  const place = new HeroPlace();
  return Array.from({ length: hertz }, (_, frame) => {
    const time = (frame * 30) / hertz;
    const tick = Math.floor(time) + 1;
    const x = tick * SPEED + correctionAt(tick);
    place.preview(
      { x: x * PIXEL, y: 0, vx: SPEED * PIXEL, vy: 0, heading: 0, rush: 0, ticksAhead: 4 },
      tick - time,
      1 / hertz,
    );
    return place.x - (x - SPEED * (tick - time));
  });
}

describe.each([30, 60, 144])('the previewed hero at %i Hz', (hertz) => {
  test('has no lag while the preview holds', () => {
    expect(Math.max(...errorsOfWalk(hertz, () => 0).map(Math.abs))).toBeLessThan(1e-9);
  });

  test('glides to a correction, and is there within half a second', () => {
    const errors = errorsOfWalk(hertz, (tick) => (tick > 15 ? -60 : 0));
    expect(errors[hertz / 2]).toBeGreaterThan(25);
    expect(Math.abs(errors.at(-1))).toBeLessThan(0.5);
  });

  test('is cut straight to a new arena', () => {
    expect(Math.max(...errorsOfWalk(hertz, (tick) => (tick > 15 ? 900 : 0)).map(Math.abs))).toBeLessThan(1e-9);
  });
});

function cameraOf(width: number, height: number) {
  const camera = Object.assign(new Camera(), { width, height });
  camera.follow(1_000, 1_000, 1, 2_048, 0);
  return camera;
}

describe('the camera', () => {
  test('moves as far in a tenth of a second at 60 Hz as at 240', () => {
    const [slow, fast] = [60, 240].map((hertz) => {
      const camera = cameraOf(1_280, 720);
      for (let frame = 0; frame < hertz / 10; frame++) camera.follow(1_200, 1_000, 1, 2_048, 1 / hertz);
      return camera.x;
    });
    expect(slow).toBeGreaterThan(1_100);
    expect(fast).toBeCloseTo(slow, 6);
  });

  test('shows no more of the arena on a larger screen', () => {
    const [small, large] = [cameraOf(1_280, 720), cameraOf(3_840, 2_160)];
    expect(large.right - large.left).toBeCloseTo(small.right - small.left, 6);
  });

  test('turns a point on screen into the arena and back', () => {
    const camera = cameraOf(390, 844);
    expect(camera.toWorld(195, 422).x).toBeCloseTo(1_000 * PIXEL, 6);
    const { x, y } = camera.toWorld(17, 800);
    expect(camera.toScreen(x, y)).toEqual({ x: expect.closeTo(17, 6), y: expect.closeTo(800, 6) });
  });
});

describe('the resolution', () => {
  function run(resolution: Resolution, frameMs: (share: number) => number, seconds: number) {
    const shares = [resolution.share];
    for (let ms = 0; ms < seconds * 1_000; ms += frameMs(resolution.share)) {
      resolution.record(frameMs(resolution.share));
      if (resolution.share !== shares.at(-1)) shares.push(resolution.share);
    }
    return shares;
  }

  test.each([7, 16.7, 33.4, 5_000])('stays whole with frames %f ms apart', (frameMs) => {
    expect(run(new Resolution(), () => frameMs, 60)).toEqual([1]);
  });

  test('falls while frames are slow, and returns when they are not', () => {
    const resolution = new Resolution();
    expect(run(resolution, (share) => 100 * share * share, 10)).toEqual([1, 0.75, 0.55]);
    expect(run(resolution, () => 16.7, 60).at(-1)).toBe(1);
  });

  test('gives up see-sawing on a machine that is just too slow', () => {
    expect(run(new Resolution(), (share) => (share === 1 ? 50 : 16.7), 600).length).toBeLessThan(16);
  });
});
