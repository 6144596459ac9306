/** A save is a seed and ledgers. Everything that a screen shows is folded from them. */
import * as z from 'zod/mini';
import { accept, refuse, type Result } from '../../result.ts';
import { parseWith } from '../rules/parse.ts';
import { list, whole } from '../rules/parts.ts';
import { CLANS } from '../rules/vocabulary.ts';
import { findBadField, type ChampionEvent } from './champion-events.ts';
import { choicesSchema, echoLedgerSchema, forgeEntrySchema, pendingSchema, runEntrySchema } from './ledgers.ts';

export const SAVE_FORMAT = 'riftstep-save';
export const SAVE_VERSION = 1;
/** About 30,000 runs. */
export const MAX_SAVE_BYTES = 100_000_000;
/** The forge makes eight at most. The rest is room for echoes that are carried in. */
export const MAX_ECHOES = 64;

const MAX_LIVING = 9;
/** A run casts four champions of one clan and perhaps a raider. */
const MIN_LIVING = 5;

const saveSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSION),
  seed: whole(0, 0xffffffff),
  choices: choicesSchema,
  pending: z.array(pendingSchema),
  echoes: list(echoLedgerSchema, 1, MAX_ECHOES),
  forge: z.array(forgeEntrySchema),
  runs: z.array(runEntrySchema),
});

export interface Save extends z.output<typeof saveSchema> {
  /** Every champion's history, interleaved in the order of time. */
  readonly champions: readonly ChampionEvent[];
}

/** The other champion that an event names, if there is one. */
function otherOf(event: ChampionEvent): number {
  if (event.type === 'won_feud') return event.rival;
  if (event.type === 'kin_executed') return event.kin;
  return event.type === 'crowned' ? event.after : event.champion;
}

/** Checks the champions' events, and all else that the folds take for granted and no schema can say. */
function findDamage({ champions: events, runs, echoes }: Save): string | null {
  if (!Array.isArray(events as unknown)) return 'champions: must be a list';
  const clanOf: number[] = [];
  const isGone: boolean[] = [];
  const living = CLANS.map(() => 0);
  let now = 0;
  for (const [index, event] of events.entries()) {
    const badField = findBadField(event);
    if (badField !== null) return `champions[${index}].${badField}`;
    const { champion } = event;
    if (event.tick < now || event.tick > now + 1) return `champions[${index}]: tick ${event.tick} follows tick ${now}`;
    now = event.tick;
    if (event.type === 'born') {
      if (champion !== clanOf.length) return `champions[${index}]: the next birth should be number ${clanOf.length}`;
      clanOf.push(CLANS.indexOf(event.clan));
      isGone.push(false);
      if (++living[clanOf[champion]] > MAX_LIVING) return `champions[${index}]: ${event.clan} has no room for another`;
    } else if (Math.max(champion, otherOf(event)) >= clanOf.length) {
      return `champions[${index}]: it names a champion who was never born`;
    } else if (isGone[champion]) {
      return `champions[${index}]: champion ${champion} is already gone`;
    } else if (event.type === 'killed' || event.type === 'vanished') {
      isGone[champion] = true;
      living[clanOf[champion]]--;
    }
  }
  const thin = living.findIndex((count) => count < MIN_LIVING);
  if (thin >= 0) return `champions: ${CLANS[thin]} has only ${living[thin]} living`;
  const misplaced = runs.findIndex(({ tick, nodes }) => tick > now || tick < nodes);
  if (misplaced >= 0) return `runs[${misplaced}]: it is outside the champions' history, which ends at tick ${now}`;
  return new Set(echoes.map(({ id }) => id)).size < echoes.length ? 'echoes: two have the same id' : null;
}

const headerSchema = z.object({ format: z.literal(SAVE_FORMAT), version: z.number() });

export function parseSave(text: string): Result<Save> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    return refuse(`it is not whole JSON in UTF-8 (${(error as Error).message})`);
  }
  const header = z.safeParse(headerSchema, data);
  if (!header.success) return refuse(`it is not a save, which has "format": "${SAVE_FORMAT}" and a "version"`);
  if (header.data.version > SAVE_VERSION) {
    return refuse(`a newer release wrote it (version ${header.data.version}; this one reads ${SAVE_VERSION})`);
  }
  const parsed = parseWith(saveSchema, data);
  if (!parsed.ok) return refuse(`it is damaged at ${parsed.error}`);
  const save = { ...parsed.value, champions: (data as Save).champions };
  const damage = findDamage(save);
  return damage === null ? accept(save) : refuse(`it is damaged at ${damage}`);
}

/** JSON with one ledger entry a line, so that a person can read it and two saves diff well. */
export function formatSave(save: Save): string {
  const members = Object.entries(save).map(([name, value]) => {
    if (!Array.isArray(value) || value.length === 0) return `"${name}": ${JSON.stringify(value)}`;
    return `"${name}": [\n${value.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`;
  });
  return `{\n${members.join(',\n')}\n}\n`;
}
