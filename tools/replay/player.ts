/** A stand-in for a person, for measuring: the bot's wishes through four movement keys, and a hand on the mouse that is never still. */
import { angleOf, turnBetween } from '../../src/sim/core/geometry.ts';
import { between, createStream } from '../../src/sim/core/random.ts';
import { botCommand } from '../../src/sim/rift/bot.ts';
import { aimOf, holding, isUsing, moveOf, type Command } from '../../src/sim/rift/command.ts';
import type { RiftView } from '../../src/sim/rift/view.ts';

/** A person looks for a new target a few times a second, and closes this share of the gap to it in each tick. */
const REACTION_TICKS = 8;
const PURSUIT_SHARE = 0.3;

/** Fingers change keys at most this often. The bot itself would turn on most ticks. */
const KEY_TICKS = 4;
const EIGHTH_TURN = 32;

function nearestEnemyAngle({ enemies, heroes }: RiftView, seat: number): number | undefined {
  let nearest: number | undefined;
  let least = Infinity;
  for (let row = 0; row < enemies.count; row++) {
    const dx = enemies.x[row] - heroes.x[seat];
    const dy = enemies.y[row] - heroes.y[seat];
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = angleOf(dx, dy);
  }
  return nearest;
}

export function simulatedPlayer(seed: number): (view: RiftView, seat: number) => Command {
  const stream = createStream(seed, 'ai');
  let move: number | null = null;
  let aim = 0;
  let target = 0;
  return (view, seat) => {
    const { held, presses } = botCommand(view, seat, stream);
    if (view.run.tick % KEY_TICKS === 0)
      move = moveOf(held) < 0 ? null : Math.round(moveOf(held) / EIGHTH_TURN) * EIGHTH_TURN;
    if (view.run.tick % REACTION_TICKS === 0) {
      target = aimOf(held) >= 0 ? aimOf(held) : (nearestEnemyAngle(view, seat) ?? target);
    }
    aim = (aim + Math.round(turnBetween(aim, target) * PURSUIT_SHARE) + between(stream, -1, 1)) & 255;
    return { held: holding(move, aim, isUsing(held)), presses };
  };
}
