import type { JSX } from 'preact';
import { Stage } from '../../sim/rift/codes.ts';
import { isOver, isSeated } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';
import type { Controls } from '../controls/controls.ts';
import { device } from '../controls/labels.tsx';
import { briefingOf, type Briefing } from './briefing.ts';
import { Coach } from './coach.tsx';
import './fight.css';
import './hero.css';
import { HeroBar } from './hero-bar.tsx';
import { marksOf } from './marks.ts';
import { Minimap } from './minimap.tsx';
import type { News } from './news.ts';
import { ObjectivePanel } from './objective.tsx';
import { Party } from './party.tsx';
import { Picks, Upgrades } from './picks.tsx';
import { Pointers, type Projection } from './pointers.tsx';
import { Prompt } from './prompt.tsx';

interface FightHudProps {
  readonly view: RiftView;
  /** Whose health, skills and picks to show. */
  readonly seat: number | null;
  /** By seat. */
  readonly names: readonly string[];
  readonly news: News;
  readonly project?: Projection;
  /** Only for a player at the controls. */
  readonly controls?: Controls;
}

const HERALD_TICKS = 3 * TICKS_PER_SECOND;

/** Announces each stage as it opens. */
function Herald({ view, briefing }: { view: RiftView; briefing: Briefing }): JSX.Element | null {
  const { run, book } = view;
  if (run.stageTicks > HERALD_TICKS && !isOver(view)) return null;
  const meetsClan = run.stage === Stage.Fight && run.node === 0;
  return (
    <div key={run.stage} class={isOver(view) ? 'herald' : 'herald passing'} role="status">
      <h1>{briefing.title}</h1>
      {meetsClan && (
        <p>
          {book.clan.name}. {book.clan.text}
        </p>
      )}
    </div>
  );
}

/** Fills its positioned parent. The view changes in place, so render this again to refresh it. */
export function FightHud({ view, seat, names, news, project, controls }: FightHudProps): JSX.Element {
  const briefing = briefingOf(view, names);
  const marks = marksOf(view, news.pings);
  const hero = seat !== null && isSeated(view, seat) ? { view, seat, controls } : undefined;
  return (
    <div class={controls && device.value === 'touch' ? 'hud touch' : 'hud'}>
      {project && <Pointers marks={marks} project={project} />}
      <div class="hud-left">
        <Party view={view} names={names} />
        {hero && controls && <Coach key={device.value} {...hero} />}
      </div>
      <div class="hud-top">
        <ObjectivePanel view={view} names={names} briefing={briefing} />
        <Herald view={view} briefing={briefing} />
        {news.lines.map(({ text, seat: about }) => (
          <p key={`${about} ${text}`} class="news">
            {about !== undefined && <bdi>{names[about]}</bdi>} {text}
          </p>
        ))}
      </div>
      <Minimap view={view} marks={marks} seat={seat} />
      {hero && !isOver(view) && (
        <>
          <Upgrades {...hero} />
          <Picks {...hero} />
          <div class="hud-bottom">
            {controls && <Prompt {...hero} />}

            <HeroBar {...hero} />
          </div>
        </>
      )}
    </div>
  );
}
