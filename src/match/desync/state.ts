/** A state as plain numbers under their names. It needs no field table to read, so any build can show another's. */
import * as z from 'zod/mini';
import { liveRows, type Field } from '../../sim/core/tables.ts';

/** By table, then field, then row. */
export type State = Readonly<Record<string, Readonly<Record<string, readonly number[]>>>>;

const nameSchema = z.string().check(z.regex(/^[a-z]\w{0,63}$/i));
const columnSchema = z.custom<readonly number[]>(
  (column) => Array.isArray(column) && column.every(Number.isInteger),
  'must be a list of whole numbers',
);
export const stateSchema = z.record(nameSchema, z.record(nameSchema, columnSchema));

export function captureState(fields: readonly Field[]): State {
  const state: Record<string, Record<string, number[]>> = {};
  for (const field of fields) {
    (state[field.table] ??= {})[field.name] = Array.from(field.column.subarray(0, liveRows(field)));
  }
  return state;
}

/** Changes nothing and returns false when the state is of another field table or a larger setup. */
export function loadState(fields: readonly Field[], state: State): boolean {
  const fits = fields.every(({ table, name, column, pool }) => {
    const rows = state[table]?.[name]?.length;
    return pool ? rows <= column.length : rows === column.length;
  });
  if (!fits) return false;
  for (const { table, name, column, pool } of fields) {
    column.set(state[table][name]);
    if (pool) pool.count = state[table][name].length;
  }
  return true;
}

export interface Difference {
  readonly table: string;
  /** The entity's id where the table has ids, and otherwise its row. */
  readonly id: number;
  /** An entity that some states lack is given once, under `id` or `row`. */
  readonly field: string;
  /** One for each state, or null where it lacks this. */
  readonly values: readonly (number | null)[];
}

type Columns = State[string];

/** Removing an entity moves another into its row, so rows are matched by id where there is one. */
function rowsById(columns: Columns): Map<number, number> {
  return new Map((Object.values(columns)[0] ?? []).map((_, row) => [columns.id?.[row] ?? row, row]));
}

const isMixed = (values: readonly unknown[]): boolean => values.some((value) => value !== values[0]);

function tableDifferences(table: string, versions: readonly Columns[]): Difference[] {
  const rows = versions.map(rowsById);
  const names = [...new Set(versions.flatMap(Object.keys))];
  const found: Difference[] = [];
  let moved: Difference | undefined;
  for (const id of new Set(rows.flatMap((byId) => [...byId.keys()]))) {
    const places = rows.map((byId) => byId.get(id) ?? null);
    if (places.includes(null)) {
      const values = places.map((row) => (row === null ? null : id));
      found.push({ table, id, field: names.includes('id') ? 'id' : 'row', values });
      continue;
    }
    if (isMixed(places)) moved ??= { table, id, field: 'row', values: places };
    for (const field of names) {
      const values = versions.map((columns, index) => columns[field]?.[places[index]!] ?? null);
      if (isMixed(values)) found.push({ table, id, field, values });
    }
  }
  // Order is state too, but worth naming only when nothing else is the matter.
  return found.length === 0 && moved ? [moved] : found;
}

export function differencesOf(states: readonly State[]): Difference[] {
  return [...new Set(states.flatMap(Object.keys))].flatMap((table) => {
    const versions = states.map((state) => state[table] ?? {});
    return tableDifferences(table, versions);
  });
}
