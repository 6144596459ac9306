/** The fold over an echo's ledger: its level, experience, renown and the epithet that it would lead under. */
import { evaluate } from '../core/formula.ts';
import { ONE } from '../core/scaled.ts';
import type { ArchetypeId, Epithet } from '../rules/vocabulary.ts';
import type { Battle, EchoLedger, Fought } from './ledgers.ts';
import type { Weights } from './weights.ts';

interface Deeds {
  kills: number;
  eliteKills: number;
  championKills: number;
  lastStands: number;
  avenged: number;
  routsSurvived: number;
}

export interface Echo {
  readonly id: string;
  name: string;
  archetype: ArchetypeId;
  level: number;
  experience: number;
  /** Scaled by 10,000, so that a small share of a pot still counts. */
  renown: number;
  battles: number;
  epithet: Epithet;
  /** It was the alpha in its last run. */
  isReigning: boolean;
  readonly deeds: Deeds;
  /** Oldest first. */
  readonly runs: Fought[];
}

function shareOf(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.floor((Math.min(part, whole) * ONE) / whole);
}

/** Scaled by 10,000. */
export function renownFor(battle: Battle, { renown }: Weights): number {
  const blows = battle.kills * renown.kill + battle.eliteKills * renown.elite + battle.championKills * renown.champion;
  const dealt = shareOf(battle.damageDealt, battle.squadDealt) * renown.dealtPot;
  return blows * ONE + dealt + shareOf(battle.damageTaken, battle.squadTaken) * renown.takenPot;
}

export function experienceFor({ tier, battles }: Fought, { experience }: Weights): number {
  const at = { tierStep: tier - 1 };
  return battles.reduce((sum, { won }) => sum + evaluate(won ? experience.wonNode : experience.lostNode, at), 0);
}

export function foldEcho({ id, name, archetype, deeds: entries }: EchoLedger, weights: Weights): Echo {
  const deeds = { kills: 0, eliteKills: 0, championKills: 0, lastStands: 0, avenged: 0, routsSurvived: 0 };
  const echo: Echo = {
    id,
    name,
    archetype,
    level: 1,
    experience: 0,
    renown: 0,
    battles: 0,
    epithet: 'ripper',
    isReigning: false,
    deeds,
    runs: [],
  };
  // Kills pay far more renown than the pot for damage taken, so the epithet compares shares of the squad's work.
  let killingLessTaking = 0;
  for (const entry of entries) {
    if (entry.type === 'renamed') echo.name = entry.name;
    if (entry.type === 'recast') echo.archetype = entry.archetype;
    if (entry.type === 'tempered') echo.level = Math.max(echo.level, entry.level);
    if (entry.type !== 'fought') continue;
    echo.runs.push(entry);
    echo.experience += experienceFor(entry, weights);
    echo.isReigning = entry.led !== null;
    if (entry.result === 'routed') deeds.routsSurvived++;
    for (const battle of entry.battles) {
      echo.battles++;
      echo.renown += renownFor(battle, weights);
      deeds.kills += battle.kills;
      deeds.eliteKills += battle.eliteKills;
      deeds.championKills += battle.championKills;
      deeds.lastStands += battle.lastStands;
      deeds.avenged += battle.avenged;
      killingLessTaking += shareOf(battle.kills, battle.squadKills) - shareOf(battle.damageTaken, battle.squadTaken);
    }
  }
  if (killingLessTaking < 0) echo.epithet = 'unbroken';
  return echo;
}
