import type { Band } from './scenarios.ts';

export interface Figure {
  readonly scenario: string;
  readonly metric: string;
  readonly value: number;
  readonly band: Band;
}

export interface Row extends Figure {
  /** Under the rules given with `--against`. */
  readonly before?: number;
  /** Inside its band; outside, and meant to be; or outside, and still to be dealt with. */
  readonly disposition: 'Tuned' | 'Accepted' | 'Deferred';
  readonly reason?: string;
}

/** Rows that may leave their bands, by `scenario/metric`, with the reason. */
const ACCEPTED: Readonly<Record<string, string>> = {
  'node-guardian/winPercent': 'a lone node is fought with no upgrades, and a guardian is tuned for about nine',
  'node-guardian/fightMinutes': 'a lone node is fought with no upgrades, and a guardian is tuned for about nine',
};

export function judge(figure: Figure, before: number | undefined): Row {
  const { scenario, metric, value, band } = figure;
  const row = { ...figure, ...(before !== undefined && { before }) };
  if (value >= band[0] && value <= band[1]) return { ...row, disposition: 'Tuned' };
  const accepted = ACCEPTED[`${scenario}/${metric}`];
  if (accepted) return { ...row, disposition: 'Accepted', reason: accepted };
  const miss = Number.isNaN(value)
    ? 'no run got far enough to measure it'
    : `${value < band[0] ? 'below' : 'above'} its band`;
  return { ...row, disposition: 'Deferred', reason: `${miss}, and not yet tuned` };
}

export function showNumber(value: number): string {
  if (Number.isNaN(value)) return 'none';
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(2) : Math.round(value * 10) / 10));
}

/** The heading, then a line for each row. */
export function tableOf(rows: readonly Row[]): string[][] {
  const isCompared = rows.some(({ before }) => before !== undefined);
  return [
    ['scenario', 'metric', ...(isCompared ? ['before', 'after'] : ['value']), 'band', 'disposition'],
    ...rows.map(({ scenario, metric, before, value, band, disposition, reason }) => [
      scenario,
      metric,
      ...(isCompared ? [showNumber(before ?? NaN)] : []),
      showNumber(value),
      band.join(' to '),
      reason ? `${disposition}: ${reason}` : disposition,
    ]),
  ];
}
