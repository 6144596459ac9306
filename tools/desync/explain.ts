import { kindOfFile, MAX_EVIDENCE_BYTES } from '../../src/match/desync/envelope.ts';
import { readReport, type Report } from '../../src/match/desync/report.ts';
import { reportOfTraces, rerunAgainst } from '../../src/match/desync/rerun.ts';
import { readTrace } from '../../src/match/desync/trace.ts';
import { decodeSetup } from '../../src/match/setup.ts';
import { isReplay } from '../../src/match/replay/read.ts';
import { readInput, valueOf } from '../files.ts';
import { BadInput, EXIT_FINDING, print } from '../terminal.ts';
import { loadSeparateSim } from './diagnosis.ts';
import { explanationText } from './explanation-text.ts';
import { explanationOf } from './explanation.ts';
import { HERE } from './identity.ts';

const MOST_FIELDS_PRINTED = 12;
const MOST_FIELDS_IN_JSON = 1000;

/** Sets a trace against a re-run, on modules of its own, which leaves this process's unused for the experiments. */
async function reportOfTrace(path: string, bytes: Uint8Array): Promise<Report | null> {
  const trace = valueOf(path, readTrace(bytes));
  const start = await loadSeparateSim();
  const sim = start(valueOf(path, decodeSetup(trace.log.setup)).run);
  const { first, history } = rerunAgainst(sim, trace, trace.build.id === HERE.build.id);
  const named = [
    { name: 'the trace', trace },
    { name: 'a re-run', trace: { ...trace, ...HERE, history, injection: null } },
  ];
  return first && valueOf(path, reportOfTraces(named, first, start));
}

export async function explain(path: string, options: { all?: boolean; json?: boolean }): Promise<void> {
  const bytes = await readInput(path, MAX_EVIDENCE_BYTES);
  if (isReplay(bytes)) throw new BadInput(`${path} is a replay, which "riftstep verify" reads; give a desync report`);
  const report = kindOfFile(bytes) === 'trace' ? await reportOfTrace(path, bytes) : valueOf(path, readReport(bytes));
  if (!report) {
    const nothing = { kind: null, tick: null, checkpoint: null, peer: null, fields: [], source: null };
    return print(options, nothing, () => ['Nothing to explain: this trace runs again with the same checkpoints.']);
  }
  const explanation = await explanationOf(report);
  const { fields } = explanation;
  const result = {
    ...explanation,
    fields: options.all ? fields : fields.slice(0, MOST_FIELDS_IN_JSON),
    fieldCount: fields.length,
    witnesses: report.witnesses.map(({ seat, name, build, engine, isHealed }) => ({
      seat,
      name,
      build,
      engine,
      isHealed,
    })),
  };
  process.exitCode = EXIT_FINDING;
  print(options, result, () => explanationText(explanation, report, options.all ? Infinity : MOST_FIELDS_PRINTED));
}
