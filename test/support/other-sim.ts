/** Stands for an earlier release: a copy of the sim with another version and other behaviour, frozen for real. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { botTick, inputOf } from '../../src/match/input.ts';
import { ReplayWriter } from '../../src/match/replay/write.ts';
import { encodeSetup } from '../../src/match/setup.ts';
import { Log } from '../../src/net/log.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { ROOT } from '../../tools/build/identity.ts';
import { buildSimFile } from '../../tools/replay/sim-file.ts';

export const OTHER_VERSION = 777;

export async function freezeOtherSim(directory) {
  for (const part of ['sim', 'result.ts'])
    cpSync(join(ROOT, 'src', part), join(directory, 'src', part), { recursive: true });
  const edit = (file, pattern, text) => {
    const path = join(directory, 'src', 'sim', file);
    const source = readFileSync(path, 'utf8');
    if (!pattern.test(source)) throw new Error(`${file} no longer holds ${pattern}`);
    writeFileSync(path, source.replace(pattern, text));
  };
  edit('rift/sim.ts', /SIM_VERSION = \d+/, `SIM_VERSION = ${OTHER_VERSION}`);
  edit('core/random.ts', /0x6d2b79f5/, '0x6d2b79f7');
  const code = await buildSimFile(directory);
  const path = join(directory, `sim-${OTHER_VERSION}.mjs`);
  writeFileSync(path, code);
  const module = await import(pathToFileURL(path).href);

  const run = scenarioSetup({ seed: 4 });
  const sim = (await module.loadSim())(run);
  const log = new Log(encodeSetup({ runId: 'earlier', run, world: null }));
  const chains = [0n];
  while (log.length < 300) {
    log.append(botTick(4));
    sim.step(inputOf(botTick(4)));
    chains.push(sim.checkpoints.chain);
  }
  const replayAs = (simVersion) => {
    const writer = new ReplayWriter(log, (tick) => chains[tick], simVersion);
    writer.close(log.length);
    return writer.bytes();
  };
  return { code, module, replayAs, hash: chains.at(-1), kills: sim.view.run.kills };
}
