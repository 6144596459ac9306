import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFrame, encodeFrame } from '../../../src/net/links/relay-frame.ts';

test('arbitrary bytes are refused, or are a frame that encodes to the same bytes', () => {
  let frames = 0;
  const survives = (bytes: Uint8Array) => {
    const frame = decodeFrame(bytes);
    if (!frame) return;
    frames++;
    expect(encodeFrame(frame.kind, frame.link, frame.body)).toEqual(bytes);
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 20 }), survives), { seed: 1, numRuns: 3000 });
  expect(frames).toBeGreaterThan(50);
});
