import type { JSX } from 'preact';
import { Stage } from '../../sim/rift/codes.ts';
import { isDuelling, isOver, isUp } from '../../sim/rift/queries.ts';
import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';
import { ActionButton } from '../controls/action-button.tsx';
import { Hint } from '../controls/labels.tsx';
import type { HeroProps } from './hero-bar.tsx';

function buttonLabel({ view, seat }: HeroProps): string | undefined {
  const { run, heroes, setup } = view;
  if (run.stage === Stage.Camp) return heroes.ready[seat] ? undefined : 'Ready to go on';
  if (isDuelling(view, seat)) return 'Yield';
  if (run.stage !== Stage.Verdict) return undefined;
  return `Up close: tap to kill, hold ${Math.round(setup.rules.run.executeTicks / TICKS_PER_SECOND)} s to execute`;
}

function adviceOf({ view, seat }: HeroProps): string | undefined {
  if (isOver(view)) return undefined;
  if (!isUp(view, seat)) return 'You are a wisp. Drift to a friend, who revives you by staying close';
  if (view.heroes.debtTicks[seat] > 0) return 'A debt is on you. Share it with a friend, or dash as it falls due';
  return view.run.stage === Stage.Camp ? 'Waiting for the others' : undefined;
}

/** What this player in particular can do now. */
export function Prompt(props: HeroProps): JSX.Element | null {
  const label = buttonLabel(props);
  if (label) {
    return (
      <ActionButton controls={props.controls} action="use" class="prompt">
        <Hint action="use" />
        &ensp;{label}
      </ActionButton>
    );
  }
  const advice = adviceOf(props);
  return advice ? <p class="prompt">{advice}</p> : null;
}
