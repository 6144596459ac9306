import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { DEFAULT_STAGE_SETTINGS as STAGE } from '../../render/frame.ts';
import { ACTIONS, DEFAULT_BINDINGS, type Bindings } from '../controls/bindings.ts';

const SETTINGS_VERSION = 1;

const level = z.number().check(z.minimum(0), z.maximum(1));
const inputs = z.array(z.string()).check(z.length(3));

/** One bad value costs only itself. */
const settingsSchema = z.object({
  version: z.literal(SETTINGS_VERSION),
  /** Empty until the player types one. */
  name: z.catch(z.string(), ''),
  effectsVolume: z.catch(level, STAGE.effectsVolume),
  musicVolume: z.catch(level, STAGE.musicVolume),
  shake: z.catch(level, STAGE.shake),
  flash: z.catch(level, STAGE.flash),
  damageNumbers: z.catch(z.boolean(), STAGE.damageNumbers),
  adaptsSharpness: z.catch(z.boolean(), STAGE.adaptsSharpness),
  alwaysAims: z.catch(z.boolean(), false),
  usesPublicService: z.catch(z.boolean(), false),
  /** The lessons in the controls that the player has passed. */
  learnt: z.catch(z.array(z.string()), []),
  bindings: z.catch(z.record(z.enum(ACTIONS), inputs) as z.ZodMiniType<Bindings>, DEFAULT_BINDINGS),
});

export type Settings = Readonly<z.output<typeof settingsSchema>>;

export const settings = signal<Settings>(settingsSchema.parse({ version: SETTINGS_VERSION }));

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...changes };
}

/** Nothing for text that is damaged or of another version. */
export function parseSettings(text: string): Settings | undefined {
  try {
    return settingsSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
