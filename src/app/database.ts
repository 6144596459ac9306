import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

export type WithDatabase<Stores extends DBSchema> = <T>(
  use: (database: IDBPDatabase<Stores>) => Promise<T>,
) => Promise<T>;

/** The database is open only while it is used, so that no tab holds up another's upgrade. `create` makes its stores. */
export function databaseNamed<Stores extends DBSchema>(
  name: string,
  create: (database: IDBPDatabase<Stores>) => void,
): WithDatabase<Stores> {
  return async (use) => {
    const database = await openDB<Stores>(name, 1, { upgrade: create });
    return use(database).finally(() => database.close());
  };
}
