import type { JSX } from 'preact';
import {
  dashCooldown,
  nextPickCost,
  rankOf,
  signatureCooldown,
  traitRow,
  type Cooldown,
} from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';
import { ONE } from '../../sim/core/scaled.ts';
import { ActionButton } from '../controls/action-button.tsx';
import type { Action } from '../controls/bindings.ts';
import type { Controls } from '../controls/controls.ts';
import { Hint } from '../controls/labels.tsx';
import { countText } from '../kit/format.ts';
import { Glyph } from '../kit/glyph.tsx';
import { Meter } from '../kit/meter.tsx';

export interface HeroProps {
  readonly view: RiftView;
  readonly seat: number;
  readonly controls?: Controls;
}

interface SkillProps {
  readonly controls?: Controls;
  readonly action: Action;
  readonly glyph: string;
  readonly name: string;
  readonly cooldown: Cooldown;
}

function Skill({ controls, action, glyph, name, cooldown: { leftTicks, totalTicks } }: SkillProps): JSX.Element {
  return (
    <ActionButton controls={controls} action={action} label={name} class={leftTicks > 0 ? 'skill' : 'skill ready'}>
      <Glyph name={glyph} />
      <i style={{ '--left': (leftTicks / totalTicks).toFixed(2) }}>
        {leftTicks > 0 && Math.ceil(leftTicks / TICKS_PER_SECOND)}
      </i>
      {controls && <Hint action={action} />}
    </ActionButton>
  );
}

function Buffs({ view, seat }: HeroProps): JSX.Element {
  const { book, traits, run } = view;
  return (
    <div class="buffs">
      {book.traits.map(({ id, name, text }, trait) => {
        if (trait < book.firstBuff || rankOf(view, seat, trait) === 0) return null;
        const leftTicks = traits.until[traitRow(view, seat, trait)] - run.clock;
        return (
          <span key={id} title={text}>
            <Glyph name={id} /> {name} {Math.ceil(leftTicks / TICKS_PER_SECOND)}
          </span>
        );
      })}
    </div>
  );
}

export function HeroBar({ view, seat, controls }: HeroProps): JSX.Element {
  const { heroes, stats, run, setup } = view;
  const archetype = setup.rules.archetypes[heroes.archetype[seat]];
  const health = heroes.hp[seat] / stats.maxHp[seat];
  const isLow = health * ONE < setup.rules.heroes.lowHealth;
  return (
    <section class="hero-bar">
      <Skill controls={controls} action="dash" glyph="dash" name="Dash" cooldown={dashCooldown(view, seat)} />
      <div class="vitals">
        <Buffs view={view} seat={seat} />
        <div class="labelled">
          <Meter share={health} label="Health" colour={isLow ? '#e0483c' : '#3fae6c'} />
          <b>
            {countText(heroes.hp[seat])} / {countText(stats.maxHp[seat])}
          </b>
        </div>
        <Meter
          share={run.experience / nextPickCost(view)}
          label="Experience toward the next upgrade"
          colour="var(--ice)"
        />
      </div>
      <Skill
        controls={controls}
        action="signature"
        glyph={archetype.id}
        name={archetype.signature}
        cooldown={signatureCooldown(view, seat)}
      />
      {controls && (
        <ActionButton controls={controls} action="ping" label="Ping" class="skill">
          <Glyph name="ping" />
        </ActionButton>
      )}
    </section>
  );
}
