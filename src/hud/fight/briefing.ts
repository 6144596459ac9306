/** What the squad should be doing now, in words. */
import { Action, Objective, OBJECTIVES, Site, Stage, type ObjectiveId } from '../../sim/rift/codes.ts';
import { bossName, isEnraged, stageLimitTicks } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { TICKS_PER_SECOND, type NodeKind } from '../../sim/rules/vocabulary.ts';
import { countText } from '../kit/format.ts';

export interface Briefing {
  readonly title: string;
  readonly task: string;
  /** The objective's own bar. A boss has another. */
  readonly bar?: { readonly label: string; readonly share: number };
  readonly clockTicks: number;
  readonly isUrgent: boolean;
}

const NODE_NAMES: Readonly<Record<NodeKind, string>> = {
  breach: 'a breach',
  hunt: 'the hunt',
  choice: 'the choice',
  warlord: 'the warlord',
  guardian: 'the guardian',
};
const URGENT_TICKS = 20 * TICKS_PER_SECOND;

function siteRow({ sites }: RiftView, kind: number): number {
  for (let row = 0; row < sites.count; row++) if (sites.kind[row] === kind) return row;
  return -1;
}

function bossDoing({ run, enemies }: RiftView, action: number): number {
  for (let row = 0; row < run.bossCount; row++) if (enemies.action[row] === action) return row;
  return -1;
}

function taskOf(view: RiftView, objective: ObjectiveId): string {
  const { champions } = view.setup;
  switch (objective) {
    case 'breach':
      return 'Fill the bar with kills before time runs out';
    case 'hunt':
      return bossDoing(view, Action.Fleeing) < 0
        ? `Bring down ${champions.hunted.name}`
        : `${champions.hunted.name} is fleeing. Cut them off!`;
    case 'banner':
      return 'Stand by the banner to hold it';
    case 'feud':
      return 'Two champions are feuding. Settle it';
    case 'raid':
      return `Defend your forge from ${champions.raider?.name}`;
    case 'warlord':
      return `Cut through the horde to ${champions.warlord.name}`;
    case 'guardian':
      return 'Slay the guardian. Keep out of the storm as it closes in';
  }
}

function barOf(view: RiftView): Briefing['bar'] {
  const { run, sites } = view;
  const forge = siteRow(view, Site.Forge);
  if (forge >= 0) return { label: 'Forge', share: sites.value[forge] / sites.limit[forge] };
  if (run.objective === Objective.Breach) return { label: 'Rift', share: run.progress / run.goal };
  return run.objective === Objective.Banner ? { label: 'Banner', share: run.progress / run.goal } : undefined;
}

export function briefingOf(view: RiftView, names: readonly string[]): Briefing {
  const { run, setup } = view;
  const leftTicks = stageLimitTicks(view) - run.stageTicks;
  // A countdown rounds up, so that it shows 0:00 only when the time is gone.
  const countdown = { clockTicks: leftTicks + TICKS_PER_SECOND - 1, isUrgent: false };
  const elapsed = { clockTicks: run.clock, isUrgent: false };
  switch (run.stage) {
    case Stage.Duel: {
      const [first, second] = setup.claimants.map(({ seat }) => names[seat]);
      return { title: 'Duel', task: `${first} and ${second} fight to lead the squad`, ...countdown };
    }
    case Stage.Vote:
      return { title: 'The choice', task: 'Stand in a portal to vote: hold a banner, or enter a feud', ...countdown };
    case Stage.Verdict: {
      const name = bossName(view, Math.max(0, bossDoing(view, Action.Kneeling)));
      return { title: 'Verdict', task: `${name} kneels. Judge, or wait and spare`, ...countdown };
    }
    case Stage.Camp:
      return {
        title: 'Camp',
        task: `Wounds mend. Next: ${NODE_NAMES[setup.rules.run.nodes[run.node + 1]]}`,
        ...countdown,
      };
    case Stage.Won:
      return { title: 'Victory', task: '', ...elapsed };
    case Stage.Routed:
      return { title: 'Routed', task: '', ...elapsed };
  }
  if (setup.scenario === 'swarm')
    return {
      title: 'Swarm',
      task: `${countText(setup.swarmEnemies)} at once. Slain: ${countText(run.kills)}`,
      ...countdown,
    };
  if (setup.scenario === 'endless') return { title: 'Endless', task: 'They keep coming', ...elapsed };
  const objective = OBJECTIVES[run.objective];
  const { name } = setup.rules.objectives[objective];
  return {
    title: isEnraged(view) ? `${name}: enraged` : name,
    task: taskOf(view, objective),
    bar: barOf(view),
    clockTicks: countdown.clockTicks,
    isUrgent: leftTicks < URGENT_TICKS,
  };
}
