/** Our netcode beside the best JavaScript peer: the same sim, the same inputs and the same simulated network. */
import { TICK_MS } from '../../src/net/limits.ts';
import { Control, type Command } from '../../src/sim/rift/command.ts';
import { scenarioSetup, type ScenarioOptions } from '../../src/sim/rift/scenario.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { Clock } from '../netsim/clock.ts';
import { Dice } from '../netsim/dice.ts';
import { Network } from '../netsim/network.ts';
import { agree, Party } from '../netsim/party.ts';
import { loadRiftKind } from '../netsim/rift-game.ts';
import { simulatedPlayer } from '../replay/player.ts';
import { median, showValue, type Measure } from './measure.ts';
import { startRivals } from './rival.ts';

const CONDITIONS = { rttMs: 150, jitterMs: 20, lossShare: 0.05 };
const PLAYERS = 4;
const ROUNDS = 3;
const SETTLING_TICKS = 90;
/** A guest commands some ticks ahead of the last one measured. */
const SPARE_TICKS = 60;

const startSim = await loadSim();
const kindFor = await loadRiftKind();

/** A peer's costs, once it has settled. */
interface Cost {
  readonly cpuMsPerTick: number;
  readonly hostBytesPerSecond: number;
  readonly guestBytesPerSecond: number;
}

/** By seat: what simulated players do in this run when there is no network between them. */
function recordScripts(scenario: ScenarioOptions, ticks: number): Command[][] {
  const sim = startSim(scenarioSetup(scenario), { hashing: false });
  const players = Array.from({ length: PLAYERS }, (_, seat) => simulatedPlayer(seat));
  const scripts = players.map((): Command[] => []);
  for (let tick = 0; tick < ticks; tick++) {
    const seats = players.map((player, seat) => ({
      control: Control.Human,
      command: (scripts[seat][tick] = player(sim.view, seat)),
    }));
    sim.step({ paused: false, seats });
  }
  return scripts;
}

function measureCost(network: Network, ticks: number): Cost {
  const machines = [...Array(PLAYERS).keys()];
  network.clock.run(SETTLING_TICKS * TICK_MS);
  const bytesBefore = machines.map((machine) => network.bytesOf(machine));
  const cpuBefore = process.cpuUsage();
  network.clock.run(ticks * TICK_MS);
  const { user, system } = process.cpuUsage(cpuBefore);
  const [host, ...guests] = machines.map(
    (machine) => ((network.bytesOf(machine) - bytesBefore[machine]) * 1000) / (ticks * TICK_MS),
  );
  return {
    cpuMsPerTick: (user + system) / 1000 / ticks / PLAYERS,
    hostBytesPerSecond: host,
    guestBytesPerSecond: Math.max(...guests),
  };
}

function playOurs(scenario: ScenarioOptions, scripts: readonly Command[][], ticks: number, seed: number): Cost {
  const party = new Party(kindFor(scenario), seed, CONDITIONS);
  const peers = party.gather(PLAYERS);
  for (const { game, machine } of peers) {
    let next = 0;
    game.sample = (): Command => scripts[machine][next++ % scripts[machine].length];
  }
  party.start();
  const cost = measureCost(party.network, ticks);
  if (!agree(peers) || peers.some(({ game }) => game.tick < ticks))
    throw new Error('our peers did not play the run together');
  return cost;
}

async function playRival(
  scenario: ScenarioOptions,
  scripts: readonly Command[][],
  ticks: number,
  seed: number,
): Promise<Cost & { stepsPerTick: number }> {
  const network = new Network(new Clock(), new Dice(seed, 'network'), CONDITIONS);
  const rivals = await startRivals(startSim, scenarioSetup(scenario), scripts, network);
  const cost = measureCost(network, ticks);
  const ran = rivals.sessions.reduce((sum, { currentTick }) => sum + currentTick, 0);
  if (ran < PLAYERS * ticks || rivals.desyncs > 0) throw new Error("the rival's peers did not play the run together");
  return { ...cost, stepsPerTick: rivals.steps / ran };
}

/** Returns a function that sets one cost of ours against the rival's: medians of alternating runs. */
async function compare(
  options: ScenarioOptions,
  ticks: number,
): Promise<(name: string, key: keyof Cost, atMost: number) => Measure> {
  const scenario = { seed: 11, players: PLAYERS, ...options };
  const scripts = recordScripts(scenario, SETTLING_TICKS + ticks + SPARE_TICKS);
  const ours: Cost[] = [];
  const theirs: (Cost & { stepsPerTick: number })[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    theirs.push(await playRival(scenario, scripts, ticks, round));
    ours.push(playOurs(scenario, scripts, ticks, round));
  }
  return (name, key, atMost) => {
    const [mine, rival] = [ours, theirs].map((costs) => median(costs.map((cost) => cost[key])));
    const steps = showValue(median(theirs.map(({ stepsPerTick }) => stepsPerTick)));
    const unit = key === 'cpuMsPerTick' ? `ms a tick; it steps the sim ${steps} times a tick` : 'B/s';
    return {
      name,
      value: mine / rival,
      unit: 'of the rival',
      atMost,
      note: `${showValue(mine)} against ${showValue(rival)} ${unit}`,
    };
  };
}

export async function measurePeer(): Promise<Measure[]> {
  const payload = await compare({ scenario: 'endless' }, 1_800);
  const measures = [
    payload('payload of a guest', 'guestBytesPerSecond', 0.2),
    payload('payload of the host', 'hostBytesPerSecond', 0.5),
  ];
  for (const swarmEnemies of [2_000, 10_000]) {
    const cpu = await compare({ scenario: 'swarm', swarmEnemies }, 300);
    measures.push(cpu(`CPU of a peer, ${showValue(swarmEnemies)} enemies`, 'cpuMsPerTick', 0.5));
  }
  return measures;
}
