import { Presets, SingleBar } from 'cli-progress';

/** Draws on stderr, and only on a terminal, so that `--json` and logs stay clean. */
export function startProgress(label: string, total: number): SingleBar {
  const format = `${label} {bar} {value}/{total}, {eta_formatted} left`;
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true }, Presets.shades_classic);
  bar.start(total, 0);
  return bar;
}
