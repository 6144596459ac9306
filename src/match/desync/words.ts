/** The sentences that the inspector and the command line share. */
import type { Kind } from './findings.ts';
import type { Report } from './report.ts';
import type { Witness } from './witness.ts';

export const MEANING: Readonly<Record<Kind, string>> = {
  inputs: 'The sims were given different inputs or setups, so they were right to differ.',
  build: 'The sides ran different code.',
  'outside-write': 'Something outside the sim wrote to its state between two ticks.',
  ambient: 'The tick reads something that is not in the state, such as a clock or Math.random.',
  'hidden-state': 'Something outside the field table outlives a tick: a cache, scratch data or a module variable.',
  engine: 'The same code gives different results on these JavaScript engines.',
  unknown: 'No experiment here reproduced the difference.',
};

/** Browsers that borrow another's token in their user agent come before the lender. */
const BROWSERS = { Firefox: 'Firefox', Edg: 'Edge', Chrome: 'Chrome', Version: 'Safari' };

export function engineName(engine: string): string {
  for (const [token, name] of Object.entries(BROWSERS)) {
    const version = new RegExp(`${token}/(\\d+)`).exec(engine)?.[1];
    if (version) return `${name} ${version}`;
  }
  return engine;
}

/** How a witness came out of it. */
export function standingOf({ outcome, peer }: Report, witness: Witness): string {
  const notes = [];
  if (witness.isHealed) notes.push('was wrong, and healed');
  else if (outcome === 'benched' && peer !== null && witness.seat === peer) notes.push('outvoted');
  else if (outcome !== 'compared' && witness.before) notes.push('reproduced itself');
  if (!witness.before) notes.push('no states');
  else if (!witness.isLive) notes.push('states derived again');
  return notes.join('; ');
}
