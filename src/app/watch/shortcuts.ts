/** The viewer's keys. The help dialog lists this same table. */
import type { ShortcutHelp } from '../../hud/watch/help.tsx';
import { SPEEDS, type Viewer } from '../../match/watch/viewer.ts';
import { TILE } from '../../sim/rift/codes.ts';
import { MAX_SEATS, TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';
import type { Camera } from './camera.ts';

export interface Controls {
  readonly viewer: Viewer;
  readonly camera: Camera;
  toggleSquad(): void;
  toggleHud(): void;
  takeOver(): void;
  showHelp(): void;
}

interface Shortcut extends ShortcutHelp {
  /** Physical keys, so that every layout has them in the same place. */
  readonly codes: readonly string[];
  /** `key` is an index into `codes`. */
  run(controls: Controls, key: number, isShifted: boolean): void;
}

const SEAT_KEYS = Array.from({ length: MAX_SEATS }, (_, seat) => `Digit${seat + 1}`);
const direction = (key: number): number => 2 * key - 1;

export const SHORTCUTS: readonly Shortcut[] = [
  { codes: ['Space'], labels: ['Space'], does: 'Play or pause', run: ({ viewer }) => viewer.togglePlaying() },
  {
    codes: ['ArrowLeft', 'ArrowRight'],
    labels: ['←', '→'],
    does: '5 seconds back or on; 30 with Shift',
    run: ({ viewer }, key, isShifted) =>
      viewer.seek(viewer.tick + direction(key) * (isShifted ? 30 : 5) * TICKS_PER_SECOND),
  },
  {
    codes: ['Comma', 'Period'],
    labels: [',', '.'],
    does: 'One tick back or on',
    run: ({ viewer }, key) => viewer.stepBy(direction(key)),
  },
  {
    codes: ['BracketLeft', 'BracketRight'],
    labels: ['[', ']'],
    does: 'Previous or next marker',
    run: ({ viewer }, key) => viewer.seekMarker(direction(key)),
  },
  {
    codes: ['ArrowDown', 'ArrowUp'],
    labels: ['↓', '↑'],
    does: 'Slower or faster',
    run: ({ viewer }, key) => viewer.setSpeed(SPEEDS[SPEEDS.indexOf(viewer.speed) + direction(key)] ?? viewer.speed),
  },
  {
    codes: ['Home', 'End'],
    labels: ['Home', 'End'],
    does: 'To the start; to the end, or back to live',
    run: ({ viewer }, key) => (key === 1 && viewer.liveRun ? viewer.goLive() : viewer.seek(key * viewer.lengthTicks)),
  },
  {
    codes: SEAT_KEYS,
    labels: ['1', '…', '8'],
    does: 'Follow a player',
    run: ({ camera }, seat) => camera.followSeat(seat),
  },
  {
    codes: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
    labels: ['W', 'A', 'S', 'D'],
    does: 'Move the camera freely',
    run: ({ camera, viewer }, key) => camera.pan(viewer.sim.view, [0, -TILE, 0, TILE][key], [-TILE, 0, TILE, 0][key]),
  },
  {
    codes: ['Minus', 'Equal'],
    labels: ['-', '+'],
    does: 'Zoom',
    run: ({ camera }, key) => camera.zoomBy(key === 0 ? 0.8 : 1.25),
  },
  { codes: ['KeyB'], labels: ['B'], does: 'Show or hide builds and inputs', run: (controls) => controls.toggleSquad() },
  { codes: ['KeyH'], labels: ['H'], does: 'Show or hide the HUD', run: (controls) => controls.toggleHud() },
  { codes: ['KeyP'], labels: ['P'], does: 'Play from here', run: (controls) => controls.takeOver() },
  { codes: ['Slash'], labels: ['?'], does: 'This help', run: (controls) => controls.showHelp() },
];

/** The browser keeps its own shortcuts, a dialog its keys, and a control that was tabbed to those that work it. */
function isTaken({ ctrlKey, metaKey, altKey, code, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return true;
  return target instanceof HTMLElement && target.matches(code === 'Space' ? 'button, select' : 'select');
}

export function pressShortcut(event: KeyboardEvent, controls: Controls): void {
  const shortcut = SHORTCUTS.find(({ codes }) => codes.includes(event.code));
  if (!shortcut || isTaken(event)) return;
  event.preventDefault();
  shortcut.run(controls, shortcut.codes.indexOf(event.code), event.shiftKey);
}
