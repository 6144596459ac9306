import { angleOf, PIXEL } from '../../core/geometry.ts';
import { scale } from '../../core/scaled.ts';
import { cast, hostileCaster } from '../combat/casting.ts';
import type { SimRift } from '../rift.ts';
import { placeNear } from './spawn.ts';
import { anyHero } from './spawning.ts';

/** A tier's hazards are enemy moves with no enemy, cast from a place near some hero. */
export function castHazards(rift: SimRift): void {
  const { book, heroes, run } = rift;
  for (const { everyTicks, attack, spells } of book.hazards) {
    if ((run.stageTicks + 1) % everyTicks !== 0) continue;
    const seat = anyHero(rift);
    const place = placeNear(rift, seat, 260 * PIXEL, 380 * PIXEL);
    if (!place) continue;
    const angle = angleOf(heroes.x[seat] - place.x, heroes.y[seat] - place.y);
    const caster = hostileCaster(
      place.x,
      place.y,
      angle,
      scale(attack, run.attackScale),
      heroes.x[seat],
      heroes.y[seat],
    );
    for (const spell of spells) cast(rift, caster, spell);
  }
}
