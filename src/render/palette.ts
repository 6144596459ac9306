/** The colours that the picture and the screens share, as CSS hex. */
import type { ClanId } from '../sim/rules/vocabulary.ts';

/** Only what is about to hurt a hero has this colour, and it always has a white and black outline too. */
export const DANGER_COLOUR = '#ff2d87';

/** By seat. A hero also wears its seat's number, counted from 1. */
export const SEAT_COLOURS = [
  '#45d9ff',
  '#ffcf3f',
  '#8df55a',
  '#ff9248',
  '#b9a0ff',
  '#f4f6ff',
  '#5b93ff',
  '#3ff0bf',
] as const;

export const CLAN_COLOURS: Readonly<Record<ClanId, string>> = {
  blood: '#d9483b',
  grove: '#6fb548',
  khargol: '#e08a3c',
  ossari: '#ddd5bb',
  tallymen: '#4f8fd6',
  vhel: '#a273e0',
};
