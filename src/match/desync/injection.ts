/** A deliberate fault, for trying the tools: `310:heroes.hp` adds 1 to that field's first row just before tick 310. */
import { accept, refuse, type Result } from '../../result.ts';
import { findField, type Field } from '../../sim/core/tables.ts';
import { FIELD_TABLE } from '../../sim/rift/fields.ts';
import type { RunObserver, Run } from '../run.ts';

export interface Injection {
  readonly tick: number;
  readonly table: string;
  readonly field: string;
}

const sameWord = (typed: string) => (name: string) => name.toLowerCase() === typed.toLowerCase();

export function parseInjection(text: string): Result<Injection> {
  const parts = /^\s*(\d{1,9})\s*:\s*(\w+)\.(\w+)\s*$/.exec(text);
  if (!parts) return refuse('an injection is TICK:TABLE.FIELD, such as 310:heroes.hp');
  const tick = Number(parts[1]);
  if (tick < 1) return refuse('the first tick is 1');
  const tables = Object.keys(FIELD_TABLE) as (keyof typeof FIELD_TABLE)[];
  const table = tables.find(sameWord(parts[2]));
  if (!table) return refuse(`there is no table "${parts[2]}"; the tables are ${tables.join(', ')}`);
  const fields = Object.values(FIELD_TABLE[table].groups).flatMap(Object.keys);
  const field = fields.find(sameWord(parts[3]));
  if (!field) return refuse(`${table} has no field "${parts[3]}"; its fields are ${fields.join(', ')}`);
  return accept({ tick, table, field });
}

/** Returns false when the table has no row to change. */
export function inject(fields: readonly Field[], { table, field }: Injection): boolean {
  const target = findField(fields, table, field);
  if (!target || target.pool?.count === 0) return false;
  target.column[0]++;
  return true;
}

/** Strikes once, as an accident would: a re-run of that tick is left alone. */
export function injector(run: Run, injection: Injection): RunObserver {
  let isSpent = false;
  return {
    beforeTick(): void {
      if (isSpent || run.tick + 1 !== injection.tick) return;
      isSpent = true;
      inject(run.sim.fields, injection);
    },
  };
}
