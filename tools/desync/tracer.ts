/** Stands between a sim and its columns, and notes who changes what. Only `explain` makes one. */
import type { Column, ColumnWrapper, Field } from '../../src/sim/core/tables.ts';

export interface Write {
  /** The checkpoint that followed it. */
  phase: string;
  readonly table: string;
  readonly field: string;
  /** The entity's id where the table has ids, and otherwise its row. */
  readonly id: number;
  readonly from: number;
  readonly to: number;
  readonly stack: Error;
}

/** Each holds a stack, and a swarm makes a million writes a tick. */
const MOST_WRITES = 100_000;
const MUTATORS = ['fill', 'set', 'copyWithin', 'sort', 'reverse'];

export class Tracer {
  readonly writes: Write[] = [];
  isOn = false;
  private readonly isWanted: (table: string, field: string, id: number) => boolean;
  private readonly ids = new Map<string, Column>();
  private labelled = 0;

  constructor(isWanted: Tracer['isWanted']) {
    this.isWanted = isWanted;
  }

  readonly wrap: ColumnWrapper = (field) => {
    if (field.name === 'id') this.ids.set(field.table, field.column);
    return new Proxy(field.column, {
      get: (column, key) => {
        const member: unknown = Reflect.get(column, key);
        if (typeof member !== 'function') return member;
        return (...values: unknown[]): unknown => {
          const before = this.isOn && MUTATORS.includes(String(key)) ? column.slice() : [];
          const result: unknown = member.apply(column, values);
          before.forEach((from, row) => from !== column[row] && this.note(field, row, from));
          return result;
        };
      },
      set: (column, key, value: number) => {
        const row = Number(key);
        const from = column[row];
        column[row] = value;
        if (this.isOn) this.note(field, row, from);
        return true;
      },
    });
  };

  /** Call at each checkpoint. */
  closePhase(label: string): void {
    for (; this.labelled < this.writes.length; this.labelled++) this.writes[this.labelled].phase = label;
  }

  private note({ table, name: field, column }: Field, row: number, from: number): void {
    const id = this.ids.get(table)?.[row] ?? row;
    if (this.writes.length === MOST_WRITES || !this.isWanted(table, field, id)) return;
    this.writes.push({ phase: '', table, field, id, from, to: column[row], stack: new Error() });
  }
}
