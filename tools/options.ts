import { InvalidArgumentError } from 'commander';

/** A commander parser for a number within limits. */
export function decimal(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!(value >= min && value <= max)) throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
    return value;
  };
}

/** A commander parser for a whole number within limits. */
export function whole(min: number, max: number): (text: string) => number {
  return (text) => {
    if (!/^\s*-?\d+\s*$/.test(text)) throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    return decimal(min, max)(text);
  };
}

/** The closing section of a command's help. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  riftstep ${command}`).join('\n')}`;
}
