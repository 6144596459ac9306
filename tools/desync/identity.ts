import type { Identity } from '../../src/match/desync/witness.ts';
import { currentBuild } from '../build/identity.ts';

/** The build and the engine of this process. */
export const HERE: Identity = { build: currentBuild(), engine: `Node ${process.versions.node}` };

/** Which commit to check out, when none of the witnesses ran this build. */
export function checkoutAdvice(witnesses: readonly Identity[]): string | null {
  if (witnesses.some(({ build }) => build.id === HERE.build.id)) return null;
  const { id, commit } = witnesses[0].build;
  const recorded = `It was recorded on build ${id}, and this is build ${HERE.build.id}.`;
  if (!/^[0-9a-f]{7,40}(-dirty)?$/.test(commit)) return `${recorded} Its commit is not known.`;
  const edits = commit.endsWith('-dirty') ? ' (it also had uncommitted edits)' : '';
  return `${recorded} To run the same code: git checkout ${commit.replace('-dirty', '')}${edits}`;
}
