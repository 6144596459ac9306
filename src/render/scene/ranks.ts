/** How rank shows, by shape as well as colour: a soldier's stripe, an elite's crown, a champion's name. */
import { Action, Rank } from '../../sim/rift/codes.ts';
import { bossName, enemyMaxHp, VERDICT_REACH } from '../../sim/rift/queries.ts';
import { ROLES } from '../../sim/rift/setup.ts';
import { CHAMPION_RANKS, MAX_SEATS } from '../../sim/rules/vocabulary.ts';
import { TAU } from '../batch.ts';
import { cover, light, PLAIN, WHITE } from '../colour.ts';
import type { Costume } from './costumes.ts';
import { bar, dial, GOLD, PIXELS, spot, WOUND, type Scene } from './scene.ts';

export function drawRankFoot(scene: Scene, row: number, x: number, y: number, radius: number): void {
  const { view, sprites, batch, clock, lighting } = scene;
  const rank = view.enemies.rank[row];
  if (rank < Rank.Elite) return;
  const colour = rank === Rank.Elite ? GOLD : sprites.clan.inks.glow;
  spot(scene, sprites.marks.hoop, x, y + radius, radius * 1.5, light(colour, 0.8), 0.5);
  lighting.add(x, y, 110 + radius * 3, colour, 0.4);
  if (rank === Rank.Elite) return;
  // A boss gathers more embers with each phase.
  const embers = 5 * view.bosses.phase[row];
  for (let ember = 0; ember < embers; ember++) {
    const angle = (ember * TAU) / embers + clock / 24;
    const rise = (clock / 30 + ember * 0.37) % 1;
    batch.sprite(
      sprites.marks.glint,
      x + Math.cos(angle) * radius * 1.5,
      y + radius + Math.sin(angle) * radius * 0.7 - rise * radius * 1.6,
      0.7,
      1,
      light(colour, 1 - rise),
    );
  }
}

export function drawRankHead(scene: Scene, row: number, { radius, scale, frames }: Costume): void {
  const { view, sprites, batch, lag } = scene;
  const { enemies } = view;
  const rank = enemies.rank[row];
  if (rank === Rank.Fodder || rank === Rank.Guardian || enemies.action[row] === Action.Emerging) return;
  const x = (enemies.x[row] - enemies.vx[row] * lag) * PIXELS;
  const y = (enemies.y[row] - enemies.vy[row] * lag) * PIXELS;
  const head = y + frames[0].top * scale;
  if (rank === Rank.Soldier) return batch.sprite(sprites.props.pip, x, head - 2, 1, 1, PLAIN);

  if (enemies.action[row] === Action.Kneeling) {
    const { run, setup } = view;
    // The ring is where to stand, and it runs out as the champion is spared.
    dial(scene, x, y, VERDICT_REACH * PIXELS, 1 - run.stageTicks / setup.rules.run.spareTicks, WHITE);
    if (run.judgeTicks > 0) dial(scene, x, y, radius + 34, run.judgeTicks / setup.rules.run.executeTicks, WOUND);
  } else {
    bar(scene, x, head, radius * 2, enemies.hp[row] / enemyMaxHp(view, row), GOLD);
  }
  if (rank === Rank.Elite) return batch.sprite(sprites.props.crown, x, head - 10, 1, 1, PLAIN);
  const role = view.bosses.role[row];
  const stripes = CHAMPION_RANKS.indexOf(view.setup.champions[ROLES[role]]?.rank ?? 'whelp') + 1;
  batch.sprite(sprites.label(MAX_SEATS + role, bossName(view, row) ?? ''), x, head - 14, 1.1, 1.1, cover(GOLD));
  for (let stripe = 0; stripe < stripes; stripe++) {
    batch.sprite(sprites.props.pip, x + (stripe - (stripes - 1) / 2) * 15, head - 28, 1, 1, cover(GOLD));
  }
}
