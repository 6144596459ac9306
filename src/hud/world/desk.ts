/** All that the world's screens may read of the save, and ask of it. */
import type { ReadonlySignal } from '@preact/signals';
import type { Result } from '../../result.ts';
import type { ArchetypeId } from '../../sim/rules/vocabulary.ts';
import type { Order } from '../../sim/world/forge.ts';
import type { World } from '../../sim/world/world.ts';
import { toast } from '../kit/toast.tsx';

/** Why play is not being stored. An unreadable save is left as it is. */
export type Trouble =
  | { readonly kind: 'unstored'; readonly cause: string }
  | { readonly kind: 'unreadable'; readonly cause: string; readonly text: string };

export interface KeptSave {
  readonly text: string;
  readonly replacedAtMs: number;
}

export interface Desk {
  readonly world: ReadonlySignal<World>;
  readonly trouble: ReadonlySignal<Trouble | null>;
  order(order: Order): Promise<Result<unknown>>;
  forgeEcho(name: string, archetype: ArchetypeId): Promise<Result<unknown>>;
  /** Settles every run that is still pending. */
  giveUp(): Promise<void>;
  echoCode(id: string): string;
  carryIn(code: string): Promise<Result<unknown>>;
  exportSave(): string;
  importSave(file: Blob): Promise<Result<unknown>>;
  startAnew(): Promise<Result<unknown>>;
  keptSaves(): Promise<KeptSave[]>;
}

/** For a request that has no field to show its refusal at. */
export async function report(request: Promise<Result<unknown>>, success?: string): Promise<void> {
  const result = await request;
  if (!result.ok) toast(result.error, { tone: 'bad' });
  else if (success) toast(success, { tone: 'good' });
}
