/** Turns the sim's events into passing effects and shake. */
import { Fate, NO_SEAT, Pickup, Rank, Tile } from '../../sim/rift/codes.ts';
import { bodyOf } from '../../sim/rift/book.ts';
import { Event } from '../../sim/rift/events.ts';
import { isUp, seatsWhere } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { LOOKS, MAX_SEATS } from '../../sim/rules/vocabulary.ts';
import { CLAN_ART } from '../art/clans/index.ts';
import { SEAT_RGB } from '../art/heroes.ts';
import { DANGER } from '../art/marks.ts';
import type { Camera } from '../camera.ts';
import { mix, WHITE } from '../colour.ts';
import { drawStream, roll } from '../dice.ts';
import type { Crowd } from '../scene/crowd.ts';
import { colourOf, presenceOf } from '../scene/looks.ts';
import { GOLD, HEALING, PIXELS, RADIANS, WOUND } from '../scene/scene.ts';
import * as paints from './paints.ts';
import { EffectPool, type Effect, type Paint } from './pool.ts';
import { Shake } from './shake.ts';

/** However large the massacre, a tick shows no more of these, so the picture stays readable and its cost bounded. */
const HITS_PER_TICK = 8;
const DEATHS_PER_TICK = 14;
const NUMBERS_PER_TICK = 2;
const BLASTS_PER_TICK = 10;
const TALLY_TICKS = 12;
const CRIT_SIZE = 20;
const NEVER = -1e9;

export class Effects {
  /** Under everything, over the crowd, and over the heroes. */
  readonly stains = new EffectPool(220);
  readonly bursts = new EffectPool(640);
  readonly numbers = new EffectPool(28);
  readonly pings = new EffectPool(MAX_SEATS * 2);
  readonly shake = new Shake();
  readonly hurtAt = new Float64Array(MAX_SEATS);
  readonly struckAt = new Float64Array(MAX_SEATS);
  private readonly camera: Camera;
  private readonly crowd: Crowd;
  /** By enemy id: the number that is still counting its wounds. */
  private readonly tallies = new Map<number, Effect>();
  private node = -1;
  private stream = drawStream(0);
  private left = { hits: 0, deaths: 0, numbers: 0, blasts: 0 };
  /** When and where the event in hand happened. */
  private tick = 0;
  private x = 0;
  private y = 0;

  constructor(camera: Camera, crowd: Crowd) {
    this.camera = camera;
    this.crowd = crowd;
    this.reset(0);
  }

  reset(seed: number): void {
    for (const pool of [this.stains, this.bursts, this.numbers, this.pings]) pool.clear();
    this.tallies.clear();
    this.node = -1;
    this.shake.reset();
    this.crowd.reset();
    this.hurtAt.fill(NEVER);
    this.struckAt.fill(NEVER);
    this.stream = drawStream(seed);
  }

  /** `focus` is the hero whose own blows and wounds matter most on this screen. */
  feed(view: RiftView, focus: number): void {
    const { events } = view;
    // The picture is about to show the way from the last tick to this one.
    this.tick = view.run.tick - 1;
    this.left = { hits: HITS_PER_TICK, deaths: DEATHS_PER_TICK, numbers: NUMBERS_PER_TICK, blasts: BLASTS_PER_TICK };
    for (const [id, { bornAt }] of this.tallies) if (this.tick - bornAt >= TALLY_TICKS) this.tallies.delete(id);
    if (view.run.node !== this.node) this.arrive(view);
    for (let index = 0; index < events.count; index++) {
      this.x = events.x[index] * PIXELS;
      this.y = events.y[index] * PIXELS;
      const kind = events.kind[index];
      const isSeen = this.camera.sees(this.x, this.y, 60);
      if (kind <= Event.Blocked) {
        if (isSeen) this.hit(view, index, focus);
      } else if (kind === Event.Death) {
        if (isSeen) this.death(view, events.value[index], events.detail[index]);
      } else if (kind <= Event.Fired) {
        this.attack(view, index, isSeen, focus);
      } else {
        this.heroEvent(view, index, focus);
        this.riftEvent(view, index, isSeen);
      }
    }
  }

  private arrive(view: RiftView): void {
    this.node = view.run.node;
    this.stains.clear();
    if (view.run.stageTicks > 1) return;
    for (const seat of seatsWhere(view, isUp)) this.add(paints.blessing, 24, 56, SEAT_RGB[seat]).seat = seat;
  }

  private add(paint: Paint, lifeTicks: number, size: number, colour: number, value = 0, pool = this.bursts): Effect {
    const { tick: bornAt, x, y } = this;
    const seed = Math.floor(roll(this.stream, 0, 0x8000));
    return pool.add({ paint, bornAt, lifeTicks, x, y, size, colour, angle: 0, value, seat: NO_SEAT, seed });
  }

  private number(paint: Paint, size: number, colour: number, value: number): Effect {
    const effect = this.add(paint, 20, size, colour, value, this.numbers);
    effect.x += roll(this.stream, -12, 12);
    effect.y += roll(this.stream, -8, 4);
    return effect;
  }

  private explode(radius: number, colour: number, shake: number): void {
    this.add(paints.flare, 12, radius, colour);
    this.add(paints.shockwave, 13, radius, colour);
    this.add(paints.sparks, 13, radius, colour, 12);
    if (this.camera.sees(this.x, this.y, 0)) this.shake.add(shake, this.tick);
  }

  private hit({ events }: RiftView, index: number, focus: number): void {
    const [kind, seat] = [events.kind[index], events.seat[index]];
    const isCrit = kind === Event.Crit;
    if (kind !== Event.Blocked) this.crowd.strike(events.detail[index], this.tick);
    if (this.left.hits-- > 0) {
      if (kind === Event.Blocked) this.add(paints.sparks, 6, 26, WHITE, 4);
      else this.add(paints.glint, 4, isCrit ? 28 : 15, colourOf(events.look[index], seat));
    }
    if (seat !== focus && focus !== NO_SEAT) return;
    const [id, damage] = [events.detail[index], events.value[index]];
    // Blows that land on one enemy in quick succession add up in one number, where several would be illegible.
    const running = this.tallies.get(id);
    if (running) {
      running.value += damage;
      if (isCrit) Object.assign(running, { size: CRIT_SIZE, colour: GOLD });
    } else if (this.left.numbers-- > (isCrit ? -1 : 0)) {
      const colour = isCrit ? GOLD : kind === Event.Blocked ? 0x8b93a6 : WHITE;
      this.tallies.set(id, this.number(paints.damage, isCrit ? CRIT_SIZE : 13, colour, damage));
    }
  }

  private death({ setup, book }: RiftView, rank: number, kind: number): void {
    if (rank < Rank.Elite && this.left.deaths-- <= 0) return;
    const { inks, stain } = CLAN_ART[setup.clan];
    const radius = book.radii[bodyOf(kind, rank)] * PIXELS;
    this.add(paints.stain, 600, radius * 1.9, stain, 0, this.stains);
    this.add(paints.shards, 15, radius * 3.6, roll(this.stream) < 0.6 ? inks.body : inks.trim, 5 + rank * 4);
    this.add(paints.corpse, rank >= Rank.Champion ? 36 : 5, radius * 3, WHITE, bodyOf(kind, rank));
    if (rank >= Rank.Elite)
      this.explode(radius * 5, rank === Rank.Elite ? GOLD : inks.glow, rank === Rank.Elite ? 5 : 14);
    for (let burst = 1; rank >= Rank.Champion && burst <= 4; burst++) {
      this.add(paints.shockwave, 14, radius * (2 + burst), inks.glow).bornAt += burst * 8;
      this.add(paints.shards, 20, radius * (1 + burst), inks.body, 12).bornAt += burst * 8;
    }
  }

  private attack({ events, heroes }: RiftView, index: number, isSeen: boolean, focus: number): void {
    const [kind, seat, value, detail] = [
      events.kind[index],
      events.seat[index],
      events.value[index],
      events.detail[index],
    ];
    const look = LOOKS[events.look[index]];
    const isHostile = seat === NO_SEAT && look !== 'crystal';
    const colour = isHostile ? DANGER : mix(0, colourOf(events.look[index], seat), presenceOf(seat, focus));
    const isAtHero = seat !== NO_SEAT && heroes.x[seat] === events.x[index] && heroes.y[seat] === events.y[index];
    if (isAtHero) this.struckAt[seat] = this.tick;
    if (kind === Event.Leap) {
      if (!isSeen || (seat !== focus && this.left.blasts-- <= 0)) return;
      const [across, down] = [value * PIXELS - this.x, detail * PIXELS - this.y];
      this.add(paints.lightning, 7, Math.hypot(across, down), colour).angle = Math.atan2(down, across);
    } else if (kind === Event.Beam) {
      if (look === 'path') return;
      this.add(paints.ray, 12, value * PIXELS, colour, (detail >> 8) * PIXELS).angle = (detail & 255) * RADIANS;
      if (isSeen) this.shake.add(4, this.tick);
    } else if (kind === Event.Blast && this.camera.sees(this.x, this.y, value * PIXELS)) {
      const [radius, halfAngle] = [value * PIXELS, (detail >> 8) * RADIANS];
      if (isHostile || look === 'crystal' || look === 'star') {
        if (look === 'pool') return;
        this.explode(radius, colour, look === 'star' ? 0 : radius / 28);
        this.add(paints.scorch, 240, Math.min(radius, 90), colour, 0, this.stains);
      } else if ((seat === focus || this.left.blasts-- > 0) && look !== 'orbit') {
        const isArc = look === 'cleave' || look === 'blade' || (halfAngle > 0 && halfAngle < 3);
        const effect = this.add(isArc ? paints.slash : paints.shockwave, isArc ? 8 : 11, radius, colour, halfAngle);
        effect.angle = (detail & 255) * RADIANS;
        // The local hero is drawn ahead of the sim, and its swing must not trail behind it.
        if (isAtHero && isArc) effect.seat = seat;
        if (look === 'flame' || look === 'frost')
          this.add(look === 'flame' ? paints.flames : paints.snow, 13, radius, colour);
      }
    }
  }

  private heroEvent(view: RiftView, index: number, focus: number): void {
    const [seat, value] = [view.events.seat[index], view.events.value[index]];
    const colour = SEAT_RGB[seat] ?? WHITE;
    switch (view.events.kind[index]) {
      case Event.Hurt:
        this.hurtAt[seat] = this.tick;
        this.add(paints.sparks, 8, 44, WOUND, 6).seat = seat;
        if (seat !== focus) break;
        this.number(paints.damage, 19, WOUND, value);
        this.shake.add(3 + (24 * value) / view.stats.maxHp[seat], this.tick);
        break;
      case Event.Healed:
        if (seat === focus && value * 100 >= view.stats.maxHp[seat]) this.number(paints.gain, 15, HEALING, value);
        break;
      case Event.Dash:
        this.add(paints.pop, 8, 34, colour);
        break;
      case Event.Signature:
        this.add(paints.flare, 10, 90, colour).seat = seat;
        break;
      case Event.Downed:
        this.explode(130, colour, seat === focus ? 13 : 5);
        this.add(paints.shards, 22, 80, colour, 14);
        break;
      case Event.Revived:
        this.add(paints.blessing, 26, 50, HEALING).seat = seat;
        this.add(paints.shockwave, 14, 120, HEALING);
        break;
      case Event.Level:
        for (const each of seatsWhere(view, isUp)) this.add(paints.blessing, 24, 40, GOLD).seat = each;
        break;
      case Event.Picked:
        this.add(paints.shockwave, 14, 80, GOLD).seat = seat;
        break;
      case Event.Buffed:
        this.add(paints.pop, 9, 44, GOLD).seat = seat;
        break;
      case Event.Collected:
        if (value === Pickup.Bones) this.add(paints.shards, 12, 34, 0xe2dac0, 6);
        else if (value === Pickup.Heart) this.add(paints.blessing, 16, 28, HEALING).seat = seat;
        else if (this.left.hits-- > 0) this.add(paints.glint, 5, 11, 0x59e6ff);
        break;
      case Event.Ping:
        this.add(paints.ping, 90, 70, colour, seat, this.pings);
        break;
      case Event.Debt:
        this.explode(value * PIXELS, DANGER, 7);
        this.add(paints.shards, 20, value * PIXELS, GOLD, 16);
        break;
      case Event.Reflected:
        this.add(paints.glint, 7, 30, GOLD);
    }
  }

  private riftEvent({ events, setup }: RiftView, index: number, isSeen: boolean): void {
    const value = events.value[index];
    const { inks, ground } = CLAN_ART[setup.clan];
    switch (events.kind[index]) {
      case Event.TileBroken:
        this.add(
          paints.shards,
          20,
          80,
          value === Tile.Crystal ? 0x6fd8ff : value === Tile.Thorns ? 0x5d8f34 : ground.wall,
          12,
        );
        break;
      case Event.Arrival:
        this.add(paints.blessing, 26, value >= Rank.Champion ? 110 : 50, inks.glow);
        if (value >= Rank.Champion) this.explode(260, inks.glow, 9);
        break;
      case Event.Windup:
        if (value >= Rank.Champion) this.add(paints.omen, 14, 170, inks.glow);
        break;
      case Event.BossPhase:
      case Event.Flight:
        this.explode(340, inks.glow, 11);
        break;
      case Event.Fate:
        if (value === Fate.Spared || value === Fate.Fled) this.add(paints.blessing, 30, 80, WHITE);
        if (value === Fate.Executed) this.explode(380, WOUND, 16);
        break;

      case Event.Rise:
        if (isSeen && this.left.deaths-- > 0) this.add(paints.pop, 10, 30, inks.glow);
        break;
      case Event.ForgeHit:
        if (this.left.hits-- > 0) this.add(paints.sparks, 8, 70, GOLD, 6);
        break;
      case Event.Surge:
        this.add(paints.omen, 26, 520, inks.glow);
        break;
      case Event.Enrage:
        this.shake.add(12, this.tick);
    }
  }
}
