import type { Alarm } from '../net/links/pump.ts';

/** A hidden tab's own timers slow to one a second. A worker's keep their pace. */
export function createWorkerAlarm(ring: () => void): Alarm {
  const worker = new Worker(new URL('./alarm-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ring;
  return { set: (delayMs) => worker.postMessage(delayMs), stop: () => worker.terminate() };
}
