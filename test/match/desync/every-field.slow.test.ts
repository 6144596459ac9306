import { expect, test } from 'vitest';
import { findingsOf } from '../../../src/match/desync/findings.ts';
import { inject } from '../../../src/match/desync/injection.ts';
import { FIELD_TABLE } from '../../../src/sim/rift/fields.ts';
import { agree } from '../../../tools/netsim/party.ts';
import { shortRules } from '../../support/short-rules.ts';
import { playTogether, reportOf } from './support.ts';

/** As many as one run reports. */
const FIELDS_A_RUN = 4;
const rules = shortRules();

const batches = Object.entries(FIELD_TABLE).flatMap(([table, { groups }]) => {
  const fields = Object.values(groups).flatMap(Object.keys);
  return fields.flatMap((_, at) => (at % FIELDS_A_RUN ? [] : { table, fields: fields.slice(at, at + FIELDS_A_RUN) }));
});

test.for(batches)('a change on one peer to $table $fields is caught at that tick, and named', ({ table, fields }) => {
  const { matches, peers, until, settle } = playTogether(2, () => ({}), { scenario: 'rift', rules });
  const { run } = matches[1];
  fields.forEach((field, index) => {
    until(() => inject(run.sim.fields, { tick: 0, table, field }));
    const tick = run.tick + 1;
    settle(index + 1);
    const report = reportOf(matches[0], index);
    const named = new Set(findingsOf(report).differences.map((each) => `${each.table}.${each.field}`));
    expect([report.tick, report.checkpoint, report.peer, ...named]).toEqual([tick, 'entry', 1, `${table}.${field}`]);
  });
  expect(agree(peers)).toBe(true);
});
