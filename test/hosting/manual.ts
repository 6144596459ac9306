import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../tools/build/identity.ts';

/** The hosting page's own sample in this language, with the reader's substitutions made. */
export function sample(language: string, substitutions: Record<string, string>) {
  const page = readFileSync(join(ROOT, 'docs', 'hosting.md'), 'utf8');
  const text = page.split(`\`\`\`${language}\n`)[1].split('```')[0];
  return Object.entries(substitutions).reduce((filled, [from, to]) => filled.replaceAll(from, to), text);
}
