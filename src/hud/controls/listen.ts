/** Connects the keyboard, the mouse and gamepads to the controls for the length of a fight. */
import { settings } from '../settings/settings.ts';
import { actionOf, MENU_INPUTS, type Action } from './bindings.ts';
import type { Controls, Vector } from './controls.ts';
import { listenToPad } from './gamepad.ts';

interface FightListener {
  menu(): void;
  /** The mouse has moved, to this place in the window. */
  pointed(place: Vector): void;
  acted(action: Action): void;
}

/** Returns the function that disconnects them. */
export function listenToPlayer(controls: Controls, listener: FightListener): () => void {
  /** Returns whether the input belongs to the game. */
  const press = (input: string): boolean => {
    const action = actionOf(settings.peek().bindings, input);
    if (MENU_INPUTS.includes(input)) listener.menu();
    else if (!action) return false;
    else {
      controls.press(input, action);
      listener.acted(action);
    }
    return true;
  };
  const isOnControl = ({ target }: Event): boolean => target instanceof Element && target.closest('button, a') !== null;

  const stop = new AbortController();
  const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, handle, { signal: stop.signal });

  on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isRepeatOfOurs = event.repeat && actionOf(settings.peek().bindings, event.code) !== undefined;
    if (isRepeatOfOurs || (!event.repeat && press(event.code))) event.preventDefault();
  });
  on('keyup', (event) => {
    controls.release(event.code);
    // Space would otherwise also click whichever button of the HUD was clicked last.
    if (actionOf(settings.peek().bindings, event.code)) event.preventDefault();
    // While Command is down, macOS reports no other key's release.
    if (event.key === 'Meta') controls.releaseAll();
  });
  // Pointer events report only the first of several mouse buttons.
  on('mousedown', (event) => {
    if (!isOnControl(event) && press(`Mouse${event.button}`)) event.preventDefault();
  });
  on('mouseup', ({ button }) => controls.release(`Mouse${button}`));
  on('pointermove', ({ pointerType, clientX, clientY }) => {
    if (pointerType === 'mouse') listener.pointed({ x: clientX, y: clientY });
  });
  on('contextmenu', (event) => event.preventDefault());
  on('blur', () => controls.releaseAll());
  document.addEventListener('visibilitychange', () => controls.releaseAll(), { signal: stop.signal });

  const stopPad = listenToPad({
    button: (input, isDown) => (isDown ? press(input) : controls.release(input)),
    sticks(move, aim) {
      controls.moveStick = move;
      controls.aimStick = aim;
    },
  });
  return () => {
    stop.abort();
    stopPad();
    controls.releaseAll();
  };
}
