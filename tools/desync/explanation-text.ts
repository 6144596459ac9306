/** An explanation, laid out for a person: the answer first, then the evidence for it. */
import { countText } from '../../src/hud/kit/format.ts';
import type { Kind } from '../../src/match/desync/findings.ts';
import type { Report } from '../../src/match/desync/report.ts';
import type { Difference } from '../../src/match/desync/state.ts';
import { engineName, MEANING, standingOf } from '../../src/match/desync/words.ts';
import { nextUint32, type Stream } from '../../src/sim/core/random.ts';
import { table } from '../table.ts';
import type { Explanation, Tally } from './explanation.ts';
import { counted, indented } from './words.ts';

const MOST_DRAWS = 100_000;

const ADVICE: Readonly<Record<Kind, string>> = {
  inputs: 'Look at the path from the log to the step: it must pass on the closed tick, and nothing fresher.',
  build: 'Compare the two commits. "riftstep shrink FILE --against CHECKOUT" gives the smallest log that shows it.',
  'outside-write': 'The write is not inside the step. Look for drawing, sound or screen code that touches this field.',
  ambient: 'Count ticks in place of time, and draw from a stream in the state in place of Math.random.',
  'hidden-state': 'Put it in the field table, or rebuild it each tick. "riftstep shrink FILE" makes a small test.',
  engine: 'Use integers and the tables in src/sim/core. "riftstep engines FILE" shows whether that cured it.',
  unknown: "Add rift.probe('label', ...values) inside that phase, and catch it again to narrow the search.",
};

/** A stream is a counter, so the gap between two positions is a number of draws. */
function drawsBetween(from: number, to: number): number | null {
  const stream = Int32Array.of(from) as Stream<string>;
  for (let draws = 0; draws <= MOST_DRAWS; draws++, nextUint32(stream)) if (stream[0] === to) return draws;
  return null;
}

function streamNotes({ fields, sides }: Explanation): string[] {
  return fields.flatMap(({ table: name, field, values }) => {
    const other = values.findIndex((value) => value !== values[0]);
    if (name !== 'rng' || values.includes(null)) return [];
    return [
      [0, other],
      [other, 0],
    ].flatMap(([behind, ahead]) => {
      const draws = drawsBetween(values[behind]!, values[ahead]!);
      return draws ? `rng.${field}: ${sides[ahead]} is ${counted(draws, 'draw')} ahead of ${sides[behind]}.` : [];
    });
  });
}

function fieldLines(explanation: Explanation, most: number): string[] {
  const { fields, sides } = explanation;
  const nameOf = ({ table: name, field }: Difference): string => `${name}.${field}`;
  const rows = fields
    .slice(0, most)
    .map((each) => [nameOf(each), each.id, ...each.values.map((value) => value ?? '-')]);
  const rest = [...new Set(fields.slice(most).map(nameOf))];
  const more = `and ${countText(fields.length - most)} more, in ${rest.slice(0, 6).join(', ')}`;
  return [
    ...table(['field', 'id', ...sides], rows),
    ...(rest.length > 0 ? [`${more}${rest.length > 6 ? ' and others' : ''} (--all lists them)`] : []),
    ...streamNotes(explanation),
  ];
}

function inputLines({ witnesses }: Report): string[] {
  const told = witnesses.flatMap(({ name, input, setupHash }) => (input ? { name, input, setupHash } : []));
  const aspects = new Map<string, (witness: (typeof told)[number]) => unknown>([
    ['setup', ({ setupHash }) => setupHash.toString(16)],
    ['paused', ({ input }) => input.paused],
  ]);
  const seats = Math.max(0, ...told.map(({ input }) => input.seats.length));
  for (let seat = 0; seat < seats; seat++) {
    aspects.set(`seat ${seat}'s control`, ({ input }) => input.seats[seat]?.control);
    aspects.set(`seat ${seat}'s held`, ({ input }) => input.seats[seat]?.command.held);
    aspects.set(`seat ${seat}'s presses`, ({ input }) => input.seats[seat]?.command.presses);
    aspects.set(`seat ${seat}'s joining hero`, ({ input }) => input.seats[seat]?.joins);
  }
  const rows = [...aspects].map(([name, of]) => [name, ...told.map((each) => JSON.stringify(of(each)) ?? '-')]);
  const differing = rows.filter(([, ...cells]) => new Set(cells).size > 1);
  return differing.length > 0 ? table(['input', ...told.map(({ name }) => name)], differing) : [];
}

function answerLines({ kind, peer, write, source, fields: [first] }: Explanation, report: Report): string[] {
  const lines = [`Kind    ${kind}. ${MEANING[kind]}`];
  const isCompared = report.outcome === 'compared';
  if (!isCompared) lines.push(`Peer    ${peer === null ? 'no single one stands out' : `seat ${peer}`}`);
  if (first) lines.push(`Field   ${first.table}.${first.field}, id ${first.id}`);
  if (!write) return lines;
  const where = `${write.function ? `in ${write.function}, ` : ''}phase ${write.phase}`;
  return [
    ...lines,
    `Source  ${source} (${where})${write.isProven ? '' : ', judged from one run'}`,
    `          ${write.code}`,
    ...(write.isUndeclared ? [`        The ${write.phase} phase does not declare ${write.table}.${write.field}.`] : []),
  ];
}

function tallyLines(heading: string, tallies: readonly Tally[]): string[] {
  const rows = tallies.map(({ name, count, site, function: within }) => [name, count, site, within ?? '']);
  return rows.length > 0 ? table([heading, 'times', 'from', 'in'], rows) : [];
}

export function explanationText(explanation: Explanation, report: Report, mostFields: number): string[] {
  const { tick, checkpoint, fields, experiments, checkout, kind } = explanation;
  const witnesses = report.witnesses.map((witness) => {
    return [
      witness.name,
      engineName(witness.engine),
      witness.build.commit,
      witness.build.id,
      standingOf(report, witness),
    ];
  });
  const width = Math.max(...experiments.map(({ tried }) => tried.length));
  const sections: [string, string[]][] = [
    [`Desync at tick ${tick}, checkpoint ${checkpoint}`, answerLines(explanation, report)],
    ['What the sims were told', inputLines(report)],
    [
      `${counted(fields.length, 'value')} differ${fields.length === 1 ? 's' : ''} ${checkpoint === 'entry' ? 'before' : 'after'} the tick`,
      fields.length > 0 ? fieldLines(explanation, mostFields) : [],
    ],
    ['Sides', table(['name', 'engine', 'commit', 'build', ''], witnesses)],
    ['The tick, run again here', experiments.map(({ tried, result }) => `${tried.padEnd(width)}  ${result}`)],
    ['Calls that a tick must not make', tallyLines('call', explanation.calls)],
    ['Random draws in the tick', tallyLines('stream', explanation.draws)],
    ['Next', [...(checkout ? [checkout] : []), ...(checkout && kind === 'unknown' ? [] : [ADVICE[kind]])]],
  ];
  return sections.flatMap(([title, lines]) => (lines.length > 0 ? ['', title, ...indented(lines)] : [])).slice(1);
}
