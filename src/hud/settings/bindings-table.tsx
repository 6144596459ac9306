import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ACTION_NAMES,
  ACTIONS,
  DEFAULT_BINDINGS,
  MENU_INPUTS,
  PAD_SLOT,
  rebind,
  type Action,
} from '../controls/bindings.ts';
import { listenToPad } from '../controls/gamepad.ts';
import { inputLabel } from '../controls/labels.tsx';
import { Button } from '../kit/button.tsx';
import { changeSettings, settings } from './settings.ts';

/** Held with a movement key, these would close or leave the tab. */
const BROWSER_KEYS = /^(Tab|Control|Meta|Alt)/;

interface Slot {
  readonly action: Action;
  readonly slot: number;
}

/** Takes the next input of any kind, ahead of whatever it would have done. */
function catchInput(heard: (input: string) => void): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const take = (event: Event, input: string): void => {
    event.preventDefault();
    event.stopPropagation();
    heard(input);
  };
  // Releases are taken, not presses, as a release would go on to click the button and start over.
  for (const type of ['keydown', 'mousedown', 'contextmenu'])
    addEventListener(type, (event) => event.preventDefault(), options);
  addEventListener('keyup', (event) => take(event, event.code), options);
  for (const type of ['click', 'auxclick'] as const)
    addEventListener(type, (event) => take(event, `Mouse${event.button}`), options);
  const stopPad = listenToPad({ button: (input, isDown) => isDown && heard(input) });
  return () => {
    stop.abort();
    stopPad();
  };
}

export function BindingsTable(): JSX.Element {
  const [waiting, setWaiting] = useState<Slot | null>(null);
  const { bindings } = settings.value;
  useLayoutEffect(() => {
    if (!waiting) return undefined;
    return catchInput((input) => {
      // Enter clicks as it goes down, so the release of that very press arrives here.
      if (input.endsWith('Enter')) return;
      const clears = input === 'Backspace' || input === 'Delete';
      const fits =
        input.startsWith('Pad') === (waiting.slot === PAD_SLOT) &&
        !MENU_INPUTS.includes(input) &&
        !BROWSER_KEYS.test(input);
      if (clears || fits)
        changeSettings({ bindings: rebind(bindings, waiting.action, waiting.slot, clears ? '' : input) });
      setWaiting(null);
    });
  }, [waiting]);

  return (
    <div class="stack tight">
      <div class="row spread">
        <h2>Controls</h2>
        <Button size="small" onClick={() => changeSettings({ bindings: DEFAULT_BINDINGS, learnt: [] })}>
          Reset
        </Button>
      </div>
      <table class="bindings">
        <thead>
          <tr>
            <th>Action</th>
            <th>Key</th>
            <th>Or</th>
            <th>Pad</th>
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action}>
              <td>{ACTION_NAMES[action]}</td>
              {bindings[action].map((input, slot) => {
                const isWaiting = waiting?.action === action && waiting.slot === slot;
                return (
                  <td key={slot}>
                    <Button
                      id={`bind-${action}-${slot}`}
                      size="small"
                      pressed={isWaiting}
                      onClick={() => setWaiting({ action, slot })}
                    >
                      {isWaiting ? 'Press…' : inputLabel(input) || '–'}
                    </Button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small" role="status">
        {waiting ? 'Escape cancels, and Delete clears.' : 'On a gamepad the left stick moves and the right stick aims.'}
      </p>
    </div>
  );
}
