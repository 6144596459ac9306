/** Bad input is a value with a message for the user. Only a broken invariant throws. */
export type Result<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: string };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(error: string): Result<never> {
  return { ok: false, error };
}
