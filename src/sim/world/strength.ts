/**
 * A clan's strength is a sum of straight lines, one an event. It is worked out in parts: whole multiples of
 * 1/`decayTicks`, in which every value is an integer.
 */
import { clamp } from '../core/scaled.ts';
import type { ClanId } from '../rules/vocabulary.ts';
import { byClan, type Roster } from './champions.ts';
import type { ChampionEvent } from './champion-events.ts';
import { worldTick, type WorldTick } from './ledgers.ts';
import { BANDS, type Band, type Weights } from './weights.ts';

type Curve = Weights['strength'];

export interface Shock {
  readonly tick: number;
  readonly weight: number;
}

export interface Crossing {
  readonly tick: WorldTick;
  readonly from: Band;
  readonly band: Band;
}

export function weightOf(event: ChampionEvent, curve: Curve): number {
  switch (event.type) {
    case 'killed':
      return event.manner === 'executed' ? curve.execution : curve.kill;
    case 'crowned':
      return curve.coronation;
    case 'raided_us':
      return curve.landedRaid;
    case 'won_feud':
      return curve.wonFeud;
    default:
      return 0;
  }
}

/** Each clan's, in the order of time. */
export function foldShocks(events: readonly ChampionEvent[], roster: Roster, curve: Curve): Record<ClanId, Shock[]> {
  const shocks = byClan((): Shock[] => []);
  for (const event of events) {
    const weight = weightOf(event, curve);
    if (weight !== 0) shocks[roster.champions[event.champion].clan].push({ tick: event.tick, weight });
  }
  return shocks;
}

/** Quickest near the present, since it reads from the newest shock back. */
export function strengthAt(shocks: readonly Shock[], tick: number, curve: Curve): number {
  const { base, min, max, decayTicks } = curve;
  let parts = base * decayTicks;
  for (let i = shocks.length - 1; i >= 0 && shocks[i].tick + decayTicks > tick; i--) {
    if (shocks[i].tick <= tick) parts += shocks[i].weight * (shocks[i].tick + decayTicks - tick);
  }
  return clamp(parts / decayTicks, min, max);
}

function bandIndex(strength: number, { bandFloors }: Curve): number {
  let index = 0;
  while (index < bandFloors.length && strength >= bandFloors[index]) index++;
  return index;
}

export function bandOf(strength: number, curve: Curve): Band {
  return BANDS[bandIndex(strength, curve)];
}

/**
 * Every change of band up to `now`, each at the first tick where it holds. Between breakpoints (a shock's tick, and
 * the tick where it has faded) the curve is one line, so the tick where it meets a band's edge is a division.
 */
export function solveCrossings(shocks: readonly Shock[], now: number, curve: Curve): Crossing[] {
  const { base, min, max, decayTicks, bandFloors } = curve;
  const crossings: Crossing[] = [];
  let band = bandIndex(base, curve);
  let parts = base * decayTicks;
  let slope = 0;
  let arrived = 0;
  let faded = 0;
  for (let tick = 0; tick <= now;) {
    for (; shocks[arrived]?.tick === tick; arrived++) {
      parts += shocks[arrived].weight * decayTicks;
      slope -= shocks[arrived].weight;
    }
    for (; faded < arrived && shocks[faded].tick + decayTicks === tick; faded++) slope += shocks[faded].weight;

    const reached = bandIndex(clamp(parts / decayTicks, min, max), curve);
    if (reached !== band) crossings.push({ tick: worldTick(tick), from: BANDS[band], band: BANDS[reached] });
    band = reached;

    let next = Math.min(shocks[arrived]?.tick ?? Infinity, (shocks[faded]?.tick ?? Infinity) + decayTicks, now + 1);
    if (slope > 0 && band < bandFloors.length) {
      next = Math.min(next, tick + Math.max(1, Math.ceil((bandFloors[band] * decayTicks - parts) / slope)));
    } else if (slope < 0 && band > 0) {
      next = Math.min(next, tick + Math.max(1, Math.floor((bandFloors[band - 1] * decayTicks - parts) / slope) + 1));
    }
    parts += slope * (next - tick);
    tick = next;
  }
  return crossings;
}
