/** Turns a captured stack into the line of the sim that a developer would want to see. */
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from '../build/identity.ts';

export interface Site {
  /** From the root of the checkout or package, with forward slashes. */
  readonly file: string;
  readonly line: number;
  readonly function: string | null;
}

const FRAME = /^\s*at (?:(?<name>.*?) \()?(?<path>.+?):(?<line>\d+):\d+\)?$/;

function framesOf({ stack = '' }: Error): Site[] {
  return stack.split('\n').flatMap((text) => {
    const frame = FRAME.exec(text)?.groups;
    if (!frame) return [];
    const path = frame.path.startsWith('file:') ? fileURLToPath(frame.path) : frame.path;
    const name = /^(?:\w+\.)?(\w+)$/.exec(frame.name ?? '')?.[1] ?? null;
    return { file: relative(ROOT, path).replaceAll('\\', '/'), line: Number(frame.line), function: name };
  });
}

/** The innermost frame in the game's own code. The generator, the formulas and the tables only act on its behalf. */
export function siteOf(stack: Error): Site | null {
  return framesOf(stack).find(({ file }) => /^src\/(?!sim\/core\/(random|tables|formula)\.ts)/.test(file)) ?? null;
}

/** Filling the gap that a removed row leaves is a write, but changes no entity. */
export function isRowMove(stack: Error): boolean {
  return framesOf(stack).some((frame) => frame.function === 'removeRow');
}

export function siteText({ file, line }: Site): string {
  return `${file}:${line}`;
}

export function codeAt({ file, line }: Site): string {
  return readFileSync(join(ROOT, file), 'utf8').split('\n')[line - 1].trim();
}
