import type { ColumnWrapper, Storage } from '../core/tables.ts';
import type { AiRift, Rift, SimRift } from './rift.ts';
import type { RunSetup } from './setup.ts';

export declare function createRift(
  setup: RunSetup,
  probe: Rift['probe'],
  wrap?: ColumnWrapper,
): { rift: AiRift & SimRift; storage: Storage };
