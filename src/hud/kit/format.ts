import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';

/** Minutes and seconds. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(Math.max(0, ticks) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const GROUPED = new Intl.NumberFormat('en');

export function countText(count: number): string {
  return GROUPED.format(count);
}

export function sizeText(bytes: number): string {
  return `${countText(Math.ceil(bytes / 1000))} kB`;
}
