/** The one way that an enemy loses health. The slain stay in their rows until the director clears them. */
import { alongX, alongY, angleOf, HALF_TURN, PIXEL, turnBetween } from '../../core/geometry.ts';
import { below } from '../../core/random.ts';
import { addCapped, ONE, scale } from '../../core/scaled.ts';
import { BEHAVIOURS } from '../../rules/vocabulary.ts';
import type { Spell } from '../book.ts';
import { Rank } from '../codes.ts';
import { Event } from '../events.ts';
import { deedsRow } from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { isLoose, shove } from '../space/crowd.ts';
import { mitigate } from '../stats.ts';
import { raiseCue } from './cues.ts';

const SHIELD = BEHAVIOURS.indexOf('shield');
const SHIELD_HALF_ANGLE = 48;
/** An enemy already moving faster than this is not knocked further. */
const REELING = 12 * PIXEL;

export interface Blow {
  readonly seat: number;
  readonly spell: Spell;
  readonly damage: number;
  /** The banner's damage. The first hit spends it. */
  bonus: number;
  /** Where it comes from, for shields and knockback. */
  x: number;
  y: number;
}

function creditKill(rift: SimRift, row: number, seat: number): void {
  const { enemies, deeds, run, events } = rift;
  const rank = enemies.rank[row];
  const mine = deedsRow(rift, seat);
  if (rank === Rank.Duellist) return;
  if (enemies.grudge[row] & ~(1 << seat)) deeds.avenged[mine]++;
  if (rank >= Rank.Elite) raiseCue(rift, 'eliteKill', seat, row);
  // A beaten champion kneels. Whether it dies, and by whose hand, is the verdict's to say.
  if (rank === Rank.Champion) return;
  run.kills = addCapped(run.kills, 1);
  deeds.slain[mine] = addCapped(deeds.slain[mine], 1);
  if (rank >= Rank.Soldier) deeds.kills[mine]++;
  if (rank >= Rank.Elite) deeds.eliteKills[mine]++;
  raiseCue(rift, 'kill', seat, row);
  if (enemies.chillTicks[row] > 0) raiseCue(rift, 'chilledKill', seat, row);
  if (enemies.burnTicks[row] > 0) raiseCue(rift, 'burningKill', seat, row);
  events.emit(Event.Death, enemies.x[row], enemies.y[row], seat, rank, enemies.kind[row]);
}

/** In this order: a critical hit, the banner, then a shield or a duellist's defence. */
export function hitEnemy(rift: SimRift, row: number, blow: Blow): void {
  const { enemies, stats, deeds, book, events, rng } = rift;
  const { rules } = rift.setup;
  const { seat, spell } = blow;
  const rank = enemies.rank[row];
  const dx = enemies.x[row] - blow.x;
  const dy = enemies.y[row] - blow.y;
  const away = angleOf(dx, dy);
  const hasDirection = (dx | dy) !== 0;

  const isCrit = below(rng.sim, ONE) < stats.critChance[seat];
  let damage = addCapped(isCrit ? scale(blow.damage, rules.heroes.critDamage) : blow.damage, blow.bonus);
  blow.bonus = 0;
  const isShielded = book.behaviours[enemies.kind[row]] === SHIELD && rank !== Rank.Duellist;
  const isBlocked =
    isShielded && hasDirection && Math.abs(turnBetween(enemies.facing[row], away + HALF_TURN)) <= SHIELD_HALF_ANGLE;
  if (isBlocked) damage = scale(damage, rules.horde.shieldLeak);
  if (rank === Rank.Duellist) {
    const duellist = rift.bosses.role[row];
    if (rift.heroes.immuneTicks[duellist] > 0) return;
    damage = mitigate(rules, damage, stats.defence[duellist]);
  }

  const lost = Math.min(enemies.hp[row], damage);
  enemies.hp[row] -= lost;
  enemies.attacker[row] = seat;
  if (spell.chillTicks > enemies.chillTicks[row]) enemies.chillTicks[row] = spell.chillTicks;
  if (spell.burnTicks > enemies.burnTicks[row]) enemies.burnTicks[row] = spell.burnTicks;
  if (rank !== Rank.Duellist) {
    deeds.damageDealt[deedsRow(rift, seat)] = addCapped(deeds.damageDealt[deedsRow(rift, seat)], lost);
  }
  const kind = isBlocked ? Event.Blocked : isCrit ? Event.Crit : Event.Hit;
  events.emit(kind, enemies.x[row], enemies.y[row], seat, damage, enemies.id[row], spell.look);
  if (spell.isWeapon) raiseCue(rift, 'hit', seat, row);

  if (enemies.hp[row] === 0) return creditKill(rift, row, seat);
  if (spell.knockback === 0 || rank >= Rank.Elite || isBlocked || !hasDirection || !isLoose(rift, row)) return;
  if (Math.abs(enemies.vx[row]) + Math.abs(enemies.vy[row]) > REELING) return;
  // The enemy keeps three quarters of its speed each tick, so a quarter now adds up to the whole distance.
  shove(rift, row, alongX(away, spell.knockback >> 2), alongY(away, spell.knockback >> 2));
}
