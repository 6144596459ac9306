/** Teaches the controls in the fight itself. Each line is ticked off as it is tried, and never shown again. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Stage } from '../../sim/rift/codes.ts';
import { aimOf, kindOf, moveOf, Press, type Command } from '../../sim/rift/command.ts';
import type { Action } from '../controls/bindings.ts';
import { device, Hint } from '../controls/labels.tsx';
import { Glyph } from '../kit/glyph.tsx';
import { changeSettings, settings } from '../settings/settings.ts';
import type { HeroProps } from './hero-bar.tsx';

interface Lesson {
  readonly id: string;
  readonly actions: readonly Action[];
  readonly gamepad?: string;
  readonly touch: string;
  readonly isIn: (command: Command) => boolean;
}

const pressing =
  (kind: number): Lesson['isIn'] =>
  ({ presses }) =>
    presses.some((press) => kindOf(press) === kind);

const LESSONS: readonly Lesson[] = [
  {
    id: 'move',
    actions: ['up', 'left', 'down', 'right'],
    gamepad: 'Left stick',
    touch: 'Drag left side',
    isIn: ({ held }) => moveOf(held) >= 0,
  },
  { id: 'dash', actions: ['dash'], touch: 'Tap', isIn: pressing(Press.Dash) },
  { id: 'signature', actions: ['signature'], touch: 'Tap', isIn: pressing(Press.Signature) },
  {
    id: 'aim',
    actions: ['aim'],
    gamepad: 'Right stick',
    touch: 'Drag right side',
    isIn: ({ held }) => aimOf(held) >= 0,
  },
];

function isLearnt({ id }: Lesson): boolean {
  return settings.value.learnt.includes(`${device.value} ${id}`);
}

export function learnFrom(command: Command): void {
  const passed = LESSONS.filter((lesson) => lesson.isIn(command) && !isLearnt(lesson)).map(
    ({ id }) => `${device.value} ${id}`,
  );
  if (passed.length > 0) changeSettings({ learnt: [...settings.peek().learnt, ...passed] });
}

export function Coach({ view, seat }: HeroProps): JSX.Element | null {
  const [wasNeeded] = useState(() => !LESSONS.every(isLearnt));
  if (!wasNeeded || view.run.node > 0 || view.run.stage === Stage.Camp) return null;
  const archetype = view.setup.rules.archetypes[view.heroes.archetype[seat]];
  const texts: Record<string, string> = {
    move: 'Move',
    dash: 'Dash through danger',
    signature: archetype.signature,
    aim: device.value === 'keyboard' ? 'Hold to aim it yourself' : 'Aim it yourself',
  };
  const howTo = (lesson: Lesson): JSX.Element | JSX.Element[] => {
    const words = device.value === 'keyboard' ? undefined : lesson[device.value];
    if (words === 'Tap')
      return (
        <kbd>
          Tap <Glyph name={lesson.id === 'dash' ? 'dash' : archetype.id} />
        </kbd>
      );
    return words ? <kbd>{words}</kbd> : lesson.actions.map((action) => <Hint key={action} action={action} />);
  };
  return (
    <aside class={LESSONS.every(isLearnt) ? 'coach passed' : 'coach'}>
      <b>Your weapon fires by itself</b>
      {LESSONS.map((lesson) => (
        <p key={lesson.id} class={isLearnt(lesson) ? 'learnt' : ''}>
          {howTo(lesson)} {texts[lesson.id]} {isLearnt(lesson) && <Glyph name="done" />}
        </p>
      ))}
    </aside>
  );
}
