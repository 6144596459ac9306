import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_LOG_TICKS, MAX_SEATS } from '../../src/net/limits.ts';
import { MAX_TIER } from '../../src/sim/rules/vocabulary.ts';
import { examples, whole } from '../options.ts';

const JSON_HELP = 'print one JSON object';
const SCENARIOS = ['rift', 'endless', 'swarm'];
const ENGINES = ['node', 'chromium', 'firefox', 'jsc'];
const MAX_SEED = 0xffffffff;

function oneOf(names: readonly string[]): (text: string) => string {
  return (text) => {
    const name = text.trim().toLowerCase();
    if (!names.includes(name)) throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
    return name;
  };
}

function someOf(names: readonly string[]): (text: string) => string[] {
  return (text) => [...new Set(text.split(',').map(oneOf(names)))];
}

function shard(text: string): { index: number; count: number } {
  const [index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index < 1 || index > count) throw new InvalidArgumentError('Give i/n, from 1/n to n/n.');
  return { index, count };
}

function registerRecording(program: Command): void {
  program
    .command('run')
    .description('let bots play a run, headless and flat out')
    .option('--scenario <name>', `${SCENARIOS.join(', ')} (default: rift)`, oneOf(SCENARIOS))
    .option('--seed <n>', 'decides the arena, the clan and the squad (default: 1)', whole(0, MAX_SEED))
    .option('--players <n>', 'the size of the squad (default: 4)', whole(1, MAX_SEATS))
    .option('--tier <n>', 'the difficulty (default: 1)', whole(1, MAX_TIER))
    .option('--enemies <n>', 'how many a swarm holds (default: 10000)', whole(1, 1_000_000))
    .option('--ticks <n>', 'stop after this many (default: when the run is over)', whole(1, MAX_LOG_TICKS))
    .option('--save <file>', "play an exported save's next rift; the file is only read")
    .option('--rules <file>', 'play by an edited rules file')
    .option('--as-peers', 'the bots play from outside the sim, so the log holds their commands')
    .option('--trace <out>', 'write the log with every checkpoint')
    .option('--replay <out>', 'write a replay')
    .option('--inject <tick:table.field>', "add 1 to that field's first row just before that tick")
    .option('--no-hash', 'take no checkpoints')
    .option('--json', JSON_HELP)
    .addHelpText(
      'after',
      examples(
        'run --seed 7 --trace good.trace',
        'run --seed 7 --inject 310:heroes.hp --trace bad.trace',
        'run --scenario swarm --enemies 100000 --ticks 300',
      ),
    )
    .action(async (options) => (await import('./run.ts')).run(options));

  program
    .command('verify')
    .description('run a trace or a replay again, and name the first checkpoint that differs')
    .argument('<file>', 'a trace or a replay')
    .addOption(new Option('--snapshots <file>', "soak's: start from each of these").hideHelp())
    .option('--json', JSON_HELP)
    .addHelpText('after', examples('verify bad.trace', 'verify friday.riftstep --json'))
    .action(async (path, options) => (await import('./verify.ts')).verify(path, options));

  program
    .command('diff')
    .description('name the first checkpoint at which two recordings differ')
    .argument('<a>', 'a trace or a replay')
    .argument('<b>', 'another')
    .option('--report <out>', 'for two traces, write a report to explain or inspect')
    .option('--json', JSON_HELP)
    .addHelpText('after', examples('diff good.trace bad.trace', 'diff good.trace bad.trace --report r.riftreport'))
    .action(async (a, b, options) => (await import('./diff.ts')).diff(a, b, options));

  program
    .command('dump')
    .description('print the state after a tick, as JSON with sorted keys')
    .argument('<file>', 'a replay, a trace or a report')
    .option('--tick <n>', '0 is before the first (default: the last)', whole(0, MAX_LOG_TICKS))
    .option('--json', 'on one line')
    .addHelpText('after', examples('dump friday.riftstep --tick 310'))
    .action(async (path, options) => (await import('./dump.ts')).dump(path, options));
}

function registerDiagnosis(program: Command): void {
  program
    .command('explain')
    .description('say why a desync happened: the peer, the fields, the kind of bug and the line')
    .argument('<report>', "any one player's report, or a trace that fails to verify")
    .option('--all', 'list every differing value, not only the first few')
    .option('--json', JSON_HELP)
    .addHelpText('after', examples('explain desync-at-tick-310.riftreport', 'explain bad.trace --json'))
    .action(async (path, options) => (await import('./explain.ts')).explain(path, options));

  program
    .command('selfcheck')
    .description('check that restoring at any tick of a log gives what running through gives')
    .argument('<file>', 'a trace, a replay or a report; only its log is used')
    .option('--report <out>', 'on a divergence, write a report to explain or inspect')
    .option('--json', JSON_HELP)
    .addHelpText('after', examples('selfcheck small.trace', 'selfcheck good.trace --report r.riftreport'))
    .action(async (path, options) => (await import('./selfcheck.ts')).selfcheck(path, options));

  program
    .command('shrink')
    .description('cut a divergence down to the smallest log that still shows it')
    .argument('<file>', 'a report, a trace or a replay')
    .option('--out <file>', 'where to write the small trace', 'shrunk.trace')
    .option('--engine <name>', `it shows between Node and ${ENGINES.slice(1).join(', ')}`, oneOf(ENGINES.slice(1)))
    .option('--against <checkout>', 'it shows between this build and the one in that folder')
    .option('--trials <n>', 'stop after trying this many logs', whole(1, 100_000), 400)
    .option('--json', JSON_HELP)
    .addHelpText(
      'after',
      examples('shrink r.riftreport', 'shrink r.riftreport --engine jsc', 'shrink a.trace --against ../riftstep-old'),
    )
    .action(async (path, options) => (await import('./shrink.ts')).shrink(path, options));

  program
    .command('engines')
    .description('run one log on Node, Chromium, Firefox and JavaScriptCore, and compare every checkpoint')
    .argument('[files...]', 'traces, replays or reports (default: a new run of 3,000 ticks)')
    .option('--only <names>', `some of ${ENGINES.join(', ')}, separated by commas`, someOf(ENGINES))
    .option('--node <program>', 'another Node as well; may be repeated', (path, all: string[] = []) => [...all, path])
    .option('--require-all', 'exit 2 when an engine is not installed')
    .option('--report <out>', 'on a divergence, write a report to explain or inspect')
    .option('--json', JSON_HELP)
    .addHelpText('after', examples('engines', 'engines good.trace --only jsc --report r.riftreport'))
    .action(async (paths, options) => (await import('./engines.ts')).engines(paths, options));

  program
    .command('soak')
    .description('record many runs, and verify each twice in fresh processes: straight, and from random snapshots')
    .option('--scenarios <names>', 'separated by commas', someOf(SCENARIOS), SCENARIOS)
    .option('--seeds <n>', 'how many for each scenario (default: 4, or none with --fights)', whole(0, 1_000_000))
    .option('--fights <n>', "check the sim's invariants in this many short fights", whole(0, 10_000_000), 0)
    .option('--seed <n>', 'the first seed', whole(0, MAX_SEED - 10_000_000), 1)
    .option('--ticks <n>', 'the most in each run', whole(1, MAX_LOG_TICKS), 5000)
    .option('--restores <n>', 'snapshots in each run', whole(1, 1000), 8)
    .option('--rules <file>', 'play by an edited rules file')
    .option('--jobs <n>', 'how many at once (default: one a core)', whole(1, 1024))
    .option('--shard <i/n>', 'do only this share of the work, counted from 1', shard)
    .option('--json', JSON_HELP)
    .addHelpText(
      'after',
      examples('soak', 'soak --scenarios endless --seeds 2 --ticks 100000', 'soak --fights 40000 --shard 3/8'),
    )
    .action(async (options) => (await import('./soak.ts')).soak(options));
}

export function registerDesync(program: Command): void {
  registerRecording(program);
  registerDiagnosis(program);
}
