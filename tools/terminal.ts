/** How every command speaks: exit codes, `--json`, and text that cannot drive the terminal. */

/** A divergence or a missed band. */
export const EXIT_FINDING = 1;
export const EXIT_BAD_INPUT = 2;

/** A user's mistake. The command line prints its message, with no stack, and exits 2. */
export class BadInput extends Error {}

/** Names and paths come from files and peers, so control and direction characters are shown as escapes. */
export function plainText(text: string): string {
  return text.replace(
    /[^\P{Cc}\n]|\p{Bidi_Control}/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Prints one object for `--json`, or else the lines for people. */
export function print(options: { json?: boolean }, result: object, lines: () => string[]): void {
  console.log(plainText(options.json ? JSON.stringify(result) : lines().join('\n')));
}
