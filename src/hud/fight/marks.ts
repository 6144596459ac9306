/** The things worth finding, for the minimap and for the pointers at the screen's edge. */
import { CLAN_COLOURS, SEAT_COLOURS } from '../../render/palette.ts';
import { Rank, Site } from '../../sim/rift/codes.ts';
import { isSeated, isUp, seatsWhere } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import type { Ping } from './news.ts';

export interface Mark {
  readonly key: string;
  readonly x: number;
  readonly y: number;
  readonly colour: string;
  readonly glyph?: string;
  /** Set for a hero. */
  readonly seat?: number;
  readonly isUrgent?: boolean;
}

const GOAL_COLOUR = '#f0c36a';
const SITE_GLYPHS: Readonly<Record<number, string>> = {
  [Site.Banner]: 'banner',
  [Site.Forge]: 'raid',
  [Site.Exit]: 'breach',
  [Site.BannerPortal]: 'banner',
  [Site.FeudPortal]: 'feud',
};
const MOST_ELITES = 4;

export function marksOf(view: RiftView, pings: readonly Ping[]): Mark[] {
  const { sites, enemies, heroes, run, setup } = view;
  const marks: Mark[] = [];
  for (let row = 0; row < sites.count; row++) {
    const glyph = SITE_GLYPHS[sites.kind[row]];
    if (glyph) marks.push({ key: `site ${row}`, x: sites.x[row], y: sites.y[row], colour: GOAL_COLOUR, glyph });
  }
  const searched = setup.scenario === 'swarm' ? 0 : enemies.count;
  for (let row = 0, elites = 0; row < searched && elites < MOST_ELITES; row++) {
    const rank = enemies.rank[row];
    if (rank < Rank.Elite || rank === Rank.Duellist) continue;
    const isBoss = row < run.bossCount;
    if (!isBoss) elites++;
    const glyph = rank === Rank.Guardian ? 'guardian' : isBoss ? 'warlord' : 'retaliate';
    marks.push({
      key: `enemy ${enemies.id[row]}`,
      x: enemies.x[row],
      y: enemies.y[row],
      colour: isBoss ? GOAL_COLOUR : CLAN_COLOURS[setup.clan],
      glyph,
    });
  }
  for (const { seat, x, y } of pings)
    marks.push({ key: `ping ${seat}`, x, y, colour: SEAT_COLOURS[seat], glyph: 'ping', isUrgent: true });
  for (const seat of seatsWhere(view, isSeated)) {
    const isDown = !isUp(view, seat);
    marks.push({
      key: `hero ${seat}`,
      x: heroes.x[seat],
      y: heroes.y[seat],
      colour: SEAT_COLOURS[seat],
      seat,
      glyph: isDown ? 'down' : undefined,
      isUrgent: isDown,
    });
  }
  return marks;
}
