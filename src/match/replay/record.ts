import type { Run } from '../run.ts';
import { ReplayWriter } from './write.ts';

/** Writes a run's replay so far and then as it goes, until it is over or left. Calls back after each change. */
export function recordReplay(run: Run, onChange: (writer: ReplayWriter) => void): ReplayWriter {
  const writer = new ReplayWriter(run.log, (tick) => run.chainAt(tick));
  const close = (): void => {
    if (writer.isClosed) return;
    writer.close(run.tick);
    onChange(writer);
  };
  const keepUp = (): void => {
    if (run.isOver || run.hasEnded) close();
    else if (writer.extend(run.tick)) onChange(writer);
  };
  keepUp();
  run.observe({
    afterTick: keepUp,
    rewound() {
      // Peers run a few ticks past the ending, and going back over only those changes nothing here.
      if (run.isOver) return;
      writer.cut(run.tick);
      onChange(writer);
    },
    ended: close,
  });
  return writer;
}
