/** An input is a physical key's `code`, `Mouse` and a button's number, or `Pad` and a standard gamepad button's. */

export const ACTION_NAMES = {
  up: 'Move up',
  left: 'Move left',
  down: 'Move down',
  right: 'Move right',
  dash: 'Dash',
  signature: 'Signature skill',
  aim: 'Aim at the pointer (hold)',
  use: 'Ready, yield or judge',
  ping: 'Ping a spot',
  pick1: 'Take the first upgrade',
  pick2: 'Take the second upgrade',
  pick3: 'Take the third upgrade',
  pause: 'Pause for everyone',
} as const;

export type Action = keyof typeof ACTION_NAMES;
export const ACTIONS = Object.keys(ACTION_NAMES) as Action[];
export const PICK_ACTIONS = ['pick1', 'pick2', 'pick3'] as const;

/** Two keys or mouse buttons, then a gamepad button. An empty string is no input. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;
export const PAD_SLOT = 2;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['KeyW', 'ArrowUp', ''],
  left: ['KeyA', 'ArrowLeft', ''],
  down: ['KeyS', 'ArrowDown', ''],
  right: ['KeyD', 'ArrowRight', ''],
  dash: ['Space', '', 'Pad6'],
  signature: ['KeyQ', 'Mouse2', 'Pad7'],
  aim: ['Mouse0', '', ''],
  use: ['KeyE', '', 'Pad0'],
  ping: ['KeyF', 'Mouse1', 'Pad5'],
  pick1: ['Digit1', 'Numpad1', 'Pad2'],
  pick2: ['Digit2', 'Numpad2', 'Pad3'],
  pick3: ['Digit3', 'Numpad3', 'Pad1'],
  pause: ['KeyP', '', 'Pad8'],
};

/** These open the menu and cannot be rebound, so there is always a way back to the settings. */
export const MENU_INPUTS: readonly string[] = ['Escape', 'Pad9'];

export function actionOf(bindings: Bindings, input: string): Action | undefined {
  return input === '' ? undefined : ACTIONS.find((action) => bindings[action].includes(input));
}

/** An action that had the input gets the displaced one in exchange, so no input does two things. */
export function rebind(bindings: Bindings, action: Action, slot: number, input: string): Bindings {
  const displaced = bindings[action][slot];
  const rebound = { ...bindings };
  for (const other of ACTIONS) {
    rebound[other] = bindings[other].map((held, index) => {
      if (other === action && index === slot) return input;
      return held !== '' && held === input ? displaced : held;
    });
  }
  return rebound;
}
