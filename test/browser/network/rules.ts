import { editRules, shortRules } from '../../support/short-rules.ts';

/** Two short fights, and between them a camp that waits for the players, so no run ends before its test is ready. */
export function patientRules() {
  return editRules(({ run }) => Object.assign(run, { nodes: ['breach', 'warlord'], campTicks: 18_000 }), shortRules());
}
