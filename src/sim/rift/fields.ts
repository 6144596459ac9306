/**
 * All of a run's state. Nothing that outlives a tick may be kept anywhere else.
 * Positions and radii are units (see core/geometry.ts), and `vx`, `vy` are the last tick's motion, so the picture
 * can interpolate with no history. Coded columns are explained in codes.ts.
 */
import { allocatorFor, selectionsOf, type FieldTable, type Tables } from '../core/tables.ts';

export const FIELD_TABLE = {
  rng: { shape: 'fixed', groups: { sim: { sim: 'i32' }, ai: { ai: 'i32' } } },

  run: {
    shape: 'record',
    groups: {
      /** `tick` is the last one run. `clock` leaves out paused ticks, and is what timers refer to. */
      time: { tick: 'i32', clock: 'i32', paused: 'i32' },
      /** `progress` out of `goal` is the objective's bar. `partySize` is the one that the node was scaled for. */
      course: { node: 'i32', stage: 'i32', objective: 'i32', stageTicks: 'i32', goal: 'i32', partySize: 'i32' },
      /** `level` is the number of picks earned. */
      tally: { progress: 'i32', experience: 'i32', level: 'i32', kills: 'i32', nextId: 'i32' },
      /** Scaled multipliers on the clan's troops. */
      threat: { healthScale: 'i32', attackScale: 'i32' },
      spawning: { spawnCredit: 'i32', nextSoldier: 'i32', nextElite: 'i32', nextSurge: 'i32' },
      /** Outside `stormRadius` from the arena's centre, when it is above 0, heroes take damage. */
      arena: { terrainVersion: 'i32', stormRadius: 'i32' },
      /** Bosses are the first `bossCount` rows of `enemies`. `claimant` indexes the setup's, or is -1 with no alpha. */
      standing: { bossCount: 'i32', claimant: 'i32', tauntSeat: 'i32', tauntUntil: 'i32' },
      /** Who holds the button over a kneeling champion, and for how long. */
      verdict: { judgeSeat: 'i32', judgeTicks: 'i32' },
    },
  },

  /** By seat. A hero is in the run while `control` is not empty, and is a wisp while `hp` is 0. */
  heroes: {
    shape: 'fixed',
    groups: {
      identity: { control: 'u8', archetype: 'u8', level: 'u8' },
      /** `pressed` has one bit for each kind of press in this tick. */
      intent: { held: 'u16', pressed: 'u8', ready: 'u8' },
      motion: {
        x: 'i32',
        y: 'i32',
        vx: 'i16',
        vy: 'i16',
        heading: 'u8',
        rush: 'u8',
        rushTicks: 'u8',
        rushSpeed: 'i16',
        dashRestTicks: 'i32',
        immuneTicks: 'u8',
      },
      /** `facing` is where the weapon points. `revival` is scaled progress. `graceTicks` follow a blow. */
      vitals: { hp: 'i32', facing: 'u8', graceTicks: 'u8', revival: 'i32', debtTicks: 'u8', lastStand: 'u8' },
      /** The offers are upgrade numbers plus one, or 0. */
      picks: { picks: 'u8', offer0: 'u8', offer1: 'u8', offer2: 'u8' },
    },
  },

  /** By seat: what `resolveStats` gave when the build last changed. */
  stats: {
    shape: 'fixed',
    groups: {
      resolved: {
        attack: 'i32',
        defence: 'i32',
        maxHp: 'i32',
        speed: 'i32',
        haste: 'i32',
        area: 'i32',
        extraShots: 'i32',
        critChance: 'i32',
        banner: 'i32',
        regen: 'i32',
        magnet: 'i32',
        dashHaste: 'i32',
        signatureHaste: 'i32',
        reviveRate: 'i32',
        reflect: 'i32',
      },
    },
  },

  /** By seat, then by trait. `until` ends a buff. */
  traits: { shape: 'fixed', groups: { held: { rank: 'u8', until: 'i32' } } },

  /** By seat, then by trigger. `readyAt` counts sixteenths of a tick, so that a little haste tells on a fast weapon. */
  triggers: { shape: 'fixed', groups: { rest: { readyAt: 'i32' } } },

  /** By enemy row. `role` is a champion's row, or a duellist's seat. */
  bosses: { shape: 'fixed', groups: { bar: { role: 'u8', maxHp: 'i32', phase: 'u8' } } },

  /** By role. */
  champions: { shape: 'fixed', groups: { story: { fate: 'u8', killer: 'i8', node: 'u8' } } },

  /** By node. */
  nodes: { shape: 'fixed', groups: { record: { objective: 'u8', result: 'u8', ticks: 'i32', ore: 'i32' } } },

  /** By node, then by seat. `kills` counts ranked soldiers and above; `slain` counts every enemy. */
  deeds: {
    shape: 'fixed',
    groups: {
      done: {
        fought: 'u8',
        slain: 'i32',
        kills: 'i32',
        eliteKills: 'i32',
        championKills: 'u8',
        damageDealt: 'i32',
        damageTaken: 'i32',
        downs: 'i32',
        revives: 'i32',
        lastStands: 'i32',
        avenged: 'i32',
      },
    },
  },

  /** By tile, row after row. */
  terrain: {
    shape: 'fixed',
    groups: {
      /** `hits` is what a crystal or thorns can still take. `seconds` is the time left to a sprout or thorns. */
      ground: { tile: 'u8', hits: 'u8', seconds: 'u8' },
      /** The angle of the way to the nearest hero, and that hero's seat. */
      pursuit: { toHero: 'u8', nearestSeat: 'u8' },
      /** The angle of the way to the first site. */
      route: { toSite: 'u8' },
    },
  },

  /** `value` out of `limit` is the forge's health, or a portal's votes. */
  sites: {
    shape: 'pool',
    groups: { place: { kind: 'u8', x: 'i32', y: 'i32', radius: 'i32', value: 'i32', limit: 'i32' } },
  },

  enemies: {
    shape: 'pool',
    groups: {
      /** `kind` indexes the rules' enemies. */
      identity: { id: 'i32', kind: 'u8', rank: 'u8' },
      position: { x: 'i32', y: 'i32' },
      velocity: { vx: 'i16', vy: 'i16' },
      /** `ticks` is what is left of the action, or of the rest before the next move. */
      intent: { facing: 'u8', action: 'u8', ticks: 'u8', move: 'u8' },
      /** `attacker` is the seat that hit it last. `grudge` has a bit for each seat that it has downed. */
      vitals: { hp: 'i32', attacker: 'i8', grudge: 'u8' },
      status: { chillTicks: 'u8', burnTicks: 'u8', frenzyTicks: 'u8' },
    },
  },

  /** A hostile shot, whose seat is nobody's, flies in a straight line. `effect` indexes the book's effects. */
  shots: {
    shape: 'pool',
    groups: {
      position: { x: 'i32', y: 'i32', lifeTicks: 'u8' },
      flight: { vx: 'i16', vy: 'i16', pierce: 'u8', lastHit: 'i32' },
      payload: { effect: 'u16', seat: 'i8', damage: 'i32', bonus: 'i32' },
    },
  },

  /** A zone warns until `age` reaches `warnTicks`. It is a line from x, y when it has a length. */
  zones: {
    shape: 'pool',
    groups: {
      shape: { x: 'i32', y: 'i32', radius: 'i32', length: 'i32', angle: 'u8', orbit: 'i32' },
      life: { age: 'u16', warnTicks: 'u16' },
      /** `source` is the id of the enemy whose charge it announces. */
      payload: { effect: 'u16', seat: 'i8', damage: 'i32', source: 'i32' },
    },
  },

  /** `value` is a mote's experience, or the ticks until bones rise. `seat` is whom it flies to. */
  pickups: {
    shape: 'pool',
    groups: { item: { kind: 'u8', x: 'i32', y: 'i32', vx: 'i16', vy: 'i16', value: 'i32', seat: 'i8' } },
  },
} as const satisfies FieldTable;

export type State = Tables<typeof FIELD_TABLE>;

export const allocateState = allocatorFor(FIELD_TABLE);
export const COLUMNS = selectionsOf(FIELD_TABLE);
