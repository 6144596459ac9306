/** A field table declares state as integer columns. Allocation, snapshots, hashes, diffs and dumps all come from it. */

const ARRAYS = { i8: Int8Array, u8: Uint8Array, i16: Int16Array, u16: Uint16Array, i32: Int32Array } as const;

type Width = keyof typeof ARRAYS;
export type Column = InstanceType<(typeof ARRAYS)[Width]>;

/** Fields come in named groups, which is how a phase says what it writes. */
type Groups = Readonly<Record<string, Readonly<Record<string, Width>>>>;

/** A `record` has one row, read as plain numbers. A `fixed` table keeps all its rows. A `pool` has `count` live ones. */
type Shape = 'record' | 'fixed' | 'pool';

interface TableSpec {
  readonly shape: Shape;
  readonly groups: Groups;
}

export type FieldTable = Readonly<Record<string, TableSpec>>;

type Merged<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Widths<T extends TableSpec> = Merged<T['groups'][keyof T['groups']]>;
type Columns<T extends TableSpec> = {
  readonly [Name in keyof Widths<T>]: InstanceType<(typeof ARRAYS)[Widths<T>[Name] & Width]>;
};

export interface Pool {
  count: number;
  readonly capacity: number;
  readonly columns: readonly Column[];
  /** The same columns by width. A loop over arrays of many types is ten times slower than over one or two. */
  readonly bySize: readonly [bytes: Column[], shorts: Column[], words: Column[]];
}

type Table<T extends TableSpec> = T['shape'] extends 'record'
  ? { -readonly [Name in keyof Widths<T>]: number }
  : T['shape'] extends 'pool'
    ? Columns<T> & Pool
    : Columns<T> & Pick<Pool, 'columns'>;

export type Tables<F extends FieldTable> = { readonly [Name in keyof F]: Table<F[Name]> };

export interface ReadonlyColumn {
  readonly [row: number]: number;
  readonly length: number;
}

export type ReadonlyTable<T> = {
  readonly [Name in Exclude<keyof T, 'columns' | 'bySize'>]: T[Name] extends Column ? ReadonlyColumn : T[Name];
};

/** One column of one allocated state. */
export interface Field {
  readonly table: string;
  readonly group: string;
  readonly name: string;
  readonly column: Column;
  /** Set when only the first `pool.count` rows are live. */
  readonly pool: Pool | undefined;
}

export interface Storage {
  /** Every column, followed by as much room again to pack them into. */
  readonly bytes: Uint8Array;
  readonly packOffset: number;
  readonly fields: readonly Field[];
}

/** Lets a tool stand between the sim and a column, to trace writes. Normal play passes none and pays nothing. */
export type ColumnWrapper = (field: Field) => Column;

export function liveRows(field: Field): number {
  return field.pool ? field.pool.count : field.column.length;
}

export function findField(fields: readonly Field[], table: string, name: string): Field | undefined {
  return fields.find((field) => field.table === table && field.name === name);
}

function fieldsOf(spec: TableSpec): { group: string; name: string; width: Width }[] {
  return Object.entries(spec.groups).flatMap(([group, widths]) =>
    Object.entries(widths).map(([name, width]) => ({ group, name, width })),
  );
}

function columnBytes(width: Width, rows: number): number {
  return (ARRAYS[width].BYTES_PER_ELEMENT * rows + 3) & ~3;
}

/** Accessors live on one prototype a table, so that every state has the same shape and the engine can inline them. */
function recordPrototype(spec: TableSpec): object {
  const accessors = fieldsOf(spec).map(({ name }, index): [string, PropertyDescriptor & ThisType<Pool>] => [
    name,
    {
      get(): number {
        return this.columns[index][0];
      },
      set(value: number): void {
        this.columns[index][0] = value;
      },
    },
  ]);
  return Object.defineProperties({}, Object.fromEntries(accessors));
}

type Allocator<F extends FieldTable> = (
  capacities: Readonly<Record<keyof F, number>>,
  wrap?: ColumnWrapper,
) => { tables: Tables<F>; storage: Storage };

/** All columns share one buffer, in the order declared, so that neighbours can be copied as one span. */
export function allocatorFor<F extends FieldTable>(fieldTable: F): Allocator<F> {
  const specs = Object.entries(fieldTable).map(([table, spec]) => ({
    table,
    shape: spec.shape,
    declared: fieldsOf(spec),
    prototype: spec.shape === 'record' ? recordPrototype(spec) : {},
  }));
  return (capacities, wrap) => {
    const packOffset = specs
      .flatMap(({ table, declared }) => declared.map(({ width }) => columnBytes(width, capacities[table])))
      .reduce((sum, size) => sum + size, 0);
    const buffer = new ArrayBuffer(2 * packOffset + 4 * specs.length);
    const fields: Field[] = [];
    let offset = 0;
    const tables = specs.map(({ table, shape, declared, prototype }) => {
      const columns: Column[] = [];
      const bySize: Pool['bySize'] = [[], [], []];
      const rows: Pool = Object.assign(Object.create(prototype), {
        count: 0,
        capacity: capacities[table],
        columns,
        bySize,
      });
      for (const { group, name, width } of declared) {
        const column = new ARRAYS[width](buffer, offset, rows.capacity);
        const field: Field = { table, group, name, column, pool: shape === 'pool' ? rows : undefined };
        const value = wrap ? wrap(field) : column;
        offset += columnBytes(width, rows.capacity);
        fields.push(field);
        columns.push(value);
        bySize[column.BYTES_PER_ELEMENT >> 1].push(value);
        if (shape !== 'record') Object.defineProperty(rows, name, { value, enumerable: true });
      }
      return [table, rows];
    });
    return { tables: Object.fromEntries(tables), storage: { bytes: new Uint8Array(buffer), packOffset, fields } };
  };
}

/** A zeroed row, or -1 when the pool is full. Dead rows are not state, so nothing of them may survive. */
export function addRow(pool: Pool): number {
  if (pool.count === pool.capacity) return -1;
  const row = pool.count++;
  const [bytes, shorts, words] = pool.bySize;
  for (const column of bytes) column[row] = 0;
  for (const column of shorts) column[row] = 0;
  for (const column of words) column[row] = 0;
  return row;
}

/** The last row takes the gap, so a loop that removes must run downward. */
export function removeRow(pool: Pool, row: number): void {
  const last = --pool.count;
  const [bytes, shorts, words] = pool.bySize;
  for (const column of bytes) column[row] = column[last];
  for (const column of shorts) column[row] = column[last];
  for (const column of words) column[row] = column[last];
}

/** Names some columns: a whole table, or one of its groups. */
export interface Selection {
  readonly table: string;
  readonly group?: string;
}

type Selections<F extends FieldTable> = {
  readonly [Name in keyof F]: Selection & { readonly [Group in keyof F[Name]['groups']]: Selection };
};

/** `selectionsOf(table).heroes.motion` and the like, for the list of phases. */
export function selectionsOf<F extends FieldTable>(fieldTable: F): Selections<F> {
  const selections = Object.entries(fieldTable).map(([table, { groups }]) => [
    table,
    { table, ...Object.fromEntries(Object.keys(groups).map((group) => [group, { table, group }])) },
  ]);
  return Object.fromEntries(selections);
}

export function isSelected(field: Field, selections: readonly Selection[]): boolean {
  return selections.some(({ table, group }) => table === field.table && (group ?? field.group) === field.group);
}
