import type { Selection } from '../core/tables.ts';
import type { Phase } from './rift.ts';

export const PHASES: readonly { label: string; run: Phase; writes: readonly Selection[] }[] = [];
