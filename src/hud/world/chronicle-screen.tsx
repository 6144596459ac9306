import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CLANS, type ClanId } from '../../sim/rules/vocabulary.ts';
import { chronicleOf, clanName, describeEntry, type Entry } from '../../sim/world/chronicle.ts';
import { foeOf } from '../../sim/world/offer.ts';
import { BANDS } from '../../sim/world/weights.ts';
import type { World } from '../../sim/world/world.ts';
import { Button } from '../kit/button.tsx';
import { Panel } from '../kit/panel.tsx';
import { Screen } from '../kit/screen.tsx';
import type { Desk } from './desk.ts';
import { Face } from './face.tsx';
import { tinted } from './parts.tsx';
import { StrengthPlot } from './strength-plot.tsx';
import './clans.css';

const PAGE_LINES = 40;

const TOPICS: Readonly<Record<string, readonly Entry['kind'][]>> = {
  Everything: ['champion', 'hunting', 'band', 'run'],
  Champions: ['champion', 'hunting'],
  'Rise and fall': ['band'],
  'Your runs': ['run'],
};

function Emblem({ world, entry }: { world: World; entry: Entry }): JSX.Element {
  if (entry.kind === 'run') return <i class="world-emblem gold">{entry.run.result === 'won' ? '★' : '✕'}</i>;
  if (entry.kind === 'band') {
    return <i class="world-emblem">{BANDS.indexOf(entry.band) > BANDS.indexOf(entry.from) ? '▲' : '▼'}</i>;
  }
  const isDeath = entry.kind === 'champion' && entry.event.type === 'killed';
  return (
    <a href={`#clans=${entry.champion.id}`} aria-label={entry.champion.name} data-gone={isDeath}>
      <Face of={foeOf(world, entry.champion)} />
    </a>
  );
}

export function ChronicleScreen({ guild }: { guild: Desk }): JSX.Element {
  const world = guild.world.value;
  const [clan, setClan] = useState<ClanId | null>(null);
  const [topic, setTopic] = useState('Everything');
  const [lines, setLines] = useState(PAGE_LINES);
  const chronicle = useMemo(() => chronicleOf(world), [world]);
  const matching = chronicle.filter(
    (entry) => TOPICS[topic].includes(entry.kind) && (clan ?? entry.clan) === entry.clan,
  );
  // The latest day first, and each day in the order that it happened.
  const shown = matching.slice(-lines).sort((a, b) => b.tick - a.tick);
  return (
    <Screen title="The Chronicle">
      <div class="world-halves">
        <Panel>
          <div class="row">
            {Object.keys(TOPICS).map((name) => (
              <Button key={name} size="small" pressed={name === topic} onClick={() => setTopic(name)}>
                {name}
              </Button>
            ))}
          </div>
          {shown.length === 0 && <p class="muted">Nothing of the kind has happened yet.</p>}
          <ol class="world-list world-chronicle">
            {shown.map((entry, index) => (
              <li key={index} style={tinted(entry.clan)} data-kind={entry.kind}>
                <span class="world-kicker">{entry.tick !== shown[index - 1]?.tick && `Day ${entry.tick}`}</span>
                <Emblem world={world} entry={entry} />
                <p>
                  {describeEntry(world, entry)}{' '}
                  {entry.kind !== 'band' && <span class="small world-clan">{clanName(entry.clan)}</span>}
                </p>
              </li>
            ))}
          </ol>
          {matching.length > lines && <Button onClick={() => setLines(lines + PAGE_LINES)}>Earlier days</Button>}
        </Panel>
        <Panel title="Strength of the clans" class="world-sticky">
          <StrengthPlot world={world} focus={clan} />
          <div class="row">
            {CLANS.map((other) => (
              <Button
                key={other}
                size="small"
                pressed={other === clan}
                onClick={() => setClan(other === clan ? null : other)}
              >
                <span class="world-clan" style={tinted(other)}>
                  {clanName(other)}
                </span>
              </Button>
            ))}
          </div>
          <p class="small muted">
            Deaths weaken a clan. Coronations, feuds won and raids on your forge strengthen it. Each fades over{' '}
            {world.weights.strength.decayTicks} days.
          </p>
        </Panel>
      </div>
    </Screen>
  );
}
