/** An echo's card is all that other players learn of it. The alpha is chosen from the cards of those fielded. */
import * as z from 'zod/mini';
import { ONE } from '../core/scaled.ts';
import type { Claimant } from '../rift/setup.ts';
import { title, whole } from '../rules/parts.ts';
import { EPITHETS } from '../rules/vocabulary.ts';
import type { Echo } from './echoes.ts';
import { key } from './ledgers.ts';
import type { Weights } from './weights.ts';

const cardSchema = z.object({
  id: key,
  name: title,
  renown: whole(0, Number.MAX_SAFE_INTEGER),
  battles: whole(0, 0x7fffffff),
  epithet: z.enum(EPITHETS),
  isReigning: z.boolean(),
});

type EchoCard = z.output<typeof cardSchema>;

export function cardOf({ id, name, renown, battles, epithet, isReigning }: Echo): EchoCard {
  return { id, name, renown, battles, epithet, isReigning };
}

/** A card comes from a peer. One that is not valid counts as a hero with no history. */
export function readCard(data: unknown): EchoCard | null {
  return z.safeParse(cardSchema, data).data ?? null;
}

export function isEligible({ renown, battles }: Pick<EchoCard, 'renown' | 'battles'>, { alpha }: Weights): boolean {
  return renown >= alpha.renown * ONE && battles >= alpha.battles;
}

/**
 * None, one who leads outright, or two who duel. A reigning alpha that is still in contention defends its place,
 * and stands first, so that a draw leaves it there.
 */
export function chooseClaimants(cards: readonly (EchoCard | null)[], weights: Weights): Claimant[] {
  const ranked = cards
    .flatMap((card, seat) => (card && isEligible(card, weights) ? [{ ...card, seat }] : []))
    .sort((a, b) => b.renown - a.renown || a.seat - b.seat);
  const contenders = ranked.filter(
    ({ renown }, place) => place === 0 || ranked[0].renown * ONE < renown * weights.alpha.lead,
  );
  const holder = contenders.find(({ isReigning }) => isReigning) ?? contenders[0];
  const challenger = contenders.find((other) => other !== holder);
  return [holder, challenger].flatMap((one) => (one ? [{ seat: one.seat, epithet: one.epithet }] : []));
}
