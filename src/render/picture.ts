/** Turns a frame into quads. The order of the calls in `draw` is the order of the layers. */
import { NO_SEAT } from '../sim/rift/codes.ts';
import { arenaSize, isOver, isSeated } from '../sim/rift/queries.ts';
import type { RiftView } from '../sim/rift/view.ts';
import { TICKS_PER_SECOND } from '../sim/rules/vocabulary.ts';
import type { Sprites } from './art/sprites.ts';
import { SEAT_RGB } from './art/heroes.ts';
import type { Batch } from './batch.ts';
import { Camera } from './camera.ts';
import { Effects } from './effects/effects.ts';
import type { Frame, Point, StageSettings } from './frame.ts';
import { drawAir, drawSigil, drawWounds } from './scene/atmosphere.ts';
import { costumesOf, type Costume } from './scene/costumes.ts';
import { Crowd } from './scene/crowd.ts';
import { drawDangerFills, drawHostileShots, drawWarnings, threatsOf } from './scene/danger.ts';
import { drawFocus, drawHeroes, drawHeroGround } from './scene/heroes.ts';
import { Lighting } from './scene/lighting.ts';
import { HeroPlace } from './scene/places.ts';
import { clamp01, PIXELS, type Scene } from './scene/scene.ts';
import { drawPickups, drawSites, drawSiteSigns } from './scene/sites.ts';
import { drawFriendlyShots, drawFriendlyZones } from './scene/spells.ts';
import { drawDressing, drawGround, drawObstacles } from './scene/terrain.ts';

const SWARM_ZOOM = 0.6;
const GUARDIAN_ZOOM = 0.9;

interface Batches {
  readonly ground: Batch;
  readonly batch: Batch;
}

export class Picture {
  readonly camera = new Camera();
  readonly places = SEAT_RGB.map(() => new HeroPlace());
  /** The hero that the last frame played or followed. */
  focus = NO_SEAT;
  private readonly crowd = new Crowd();
  private readonly effects = new Effects(this.camera, this.crowd);
  private readonly lighting = new Lighting();
  private costumes: readonly Costume[] = [];
  private time = 0;
  private dressedIn: Sprites | undefined;

  reset(seed: number): void {
    this.time = 0;
    this.camera.reset();
    this.effects.reset(seed);
    this.dressedIn = undefined;
    for (const place of this.places) place.reset();
  }

  feed(view: RiftView): void {
    this.effects.feed(view, this.focus);
  }

  /** Fills the batches, and gives how far to throw the picture. `seconds` have passed since the last frame. */
  draw(frame: Frame, { ground, batch }: Batches, sprites: Sprites, settings: StageSettings, seconds: number): Point {
    const { view, local, follow, names } = frame;
    const { camera, places, lighting, effects, crowd } = this;
    // The last tick's motion stays in the state when the world stops, and must not be replayed.
    const isStill = view.run.paused !== 0 || isOver(view);
    const lag = isStill ? 0 : 1 - clamp01(frame.fraction);
    const preview = isStill ? undefined : local?.preview;
    const previewLag = 1 - clamp01(local?.fraction ?? frame.fraction);
    places.forEach((place, seat) => {
      if (preview && seat === local?.seat) place.preview(preview, previewLag, seconds);
      else place.interpolate(view, seat, lag);
      place.facing = (seat === local?.seat ? local.aim : null) ?? view.heroes.facing[seat];
    });
    const focus = (this.focus = local?.seat ?? (typeof follow === 'number' ? follow : NO_SEAT));
    this.aimCamera(frame, seconds);
    lighting.begin(camera, view.book.arenaTiles);
    if (this.dressedIn !== sprites) this.costumes = costumesOf(view, (this.dressedIn = sprites));

    // No tick may follow the last blow of a run, so its effects play out by the wall clock.
    const tickTime = view.run.tick - 1 + clamp01(frame.fraction);
    const time = (this.time = isOver(view) ? Math.max(tickTime, this.time + seconds * TICKS_PER_SECOND) : tickTime);
    const clock = Math.max(0, view.run.clock - lag);
    const dangerLead = preview ? preview.ticksAhead - previewLag : -lag;
    const scene: Scene = {
      view,
      batch,
      sprites,
      costumes: this.costumes,
      camera,
      lighting,
      settings,
      places,
      names,
      focus,
      time,
      clock,
      lag,
      dangerLead,
    };

    const threats = threatsOf(scene);

    drawDressing(scene);
    drawSigil(scene);
    effects.stains.draw(scene);
    drawHeroGround(scene);
    drawFriendlyZones(scene, false);
    drawObstacles(scene);
    drawSites(scene);
    drawPickups(scene);
    crowd.draw(scene);
    drawSiteSigns(scene);
    drawFriendlyZones(scene, true);
    drawFriendlyShots(scene);
    effects.bursts.draw(scene);
    drawDangerFills(scene, threats);
    drawAir(scene);
    crowd.drawRanks(scene);

    if (settings.damageNumbers) effects.numbers.draw(scene);
    drawHeroes(scene, effects);
    effects.pings.draw(scene);
    if (!isOver(view)) drawWounds(scene, effects.hurtAt[focus]);
    drawWarnings(scene, threats, crowd.notable);
    drawFocus(scene);
    drawHostileShots(scene);
    drawGround(scene, ground);

    const reach = effects.shake.reachAt(time) * settings.shake;
    return { x: Math.sin(time * 2.9) * reach, y: Math.cos(time * 2.3) * reach };
  }

  private aimCamera({ view, follow, zoom = 1 }: Frame, seconds: number): void {
    const side = arenaSize(view) * PIXELS;
    let target: Point = { x: side / 2, y: side / 2 };
    if (typeof follow !== 'number') target = { x: follow.x * PIXELS, y: follow.y * PIXELS };
    else if (this.places[follow] && isSeated(view, follow)) target = this.places[follow];
    const suited = view.setup.scenario === 'swarm' ? SWARM_ZOOM : view.run.stormRadius > 0 ? GUARDIAN_ZOOM : 1;
    this.camera.follow(target.x, target.y, zoom * suited, side, seconds);
  }
}
