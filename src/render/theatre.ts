/** The stage itself: it keeps the canvas the size of its element, and joins the picture to the screen. */
import { accept, type Result } from '../result.ts';
import { PIXEL } from '../sim/core/geometry.ts';
import type { RunSetup } from '../sim/rift/setup.ts';
import type { RiftView } from '../sim/rift/view.ts';
import { CLAN_ART } from './art/clans/index.ts';
import { LETTERING } from './art/marks.ts';
import { Sprites } from './art/sprites.ts';
import type { Frame, Point, Stage, StageSettings } from './frame.ts';
import { Sound } from './sound/sound.ts';
import { Picture } from './picture.ts';
import { Resolution } from './resolution.ts';
import { openScreen, type Screen } from './screen.ts';

/** Texels to a pixel of the arena. The least that is about as sharp as the display is used. */
const DENSITIES = [1, 1.6, 2.4];
/** Phones have three or more pixels to each of CSS, which nobody can see in a fight. */
const MOST_PIXEL_RATIO = 2;
/** With fewer, a hero's number cannot be read. */
const LEAST_PIXEL_RATIO = 0.55;

class Theatre implements Stage {
  private readonly screen: Screen;
  private readonly picture = new Picture();
  private readonly resolution = new Resolution();
  private readonly sound: Sound;
  private readonly observer: ResizeObserver;
  private settings: StageSettings;
  private sprites: Sprites | undefined;
  private setup: RunSetup | undefined;
  private drawnAtMs = -Infinity;

  constructor(element: HTMLElement, screen: Screen, settings: StageSettings) {
    const { camera } = this.picture;
    const measure = (): void => {
      camera.width = Math.max(1, element.clientWidth);
      camera.height = Math.max(1, element.clientHeight);
    };
    this.screen = screen;
    this.settings = settings;
    this.sound = new Sound(settings);
    Object.assign(screen.canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
    element.prepend(screen.canvas);
    measure();
    this.observer = new ResizeObserver(measure);
    this.observer.observe(element);
  }

  feed(view: RiftView): void {
    this.enter(view.setup);
    this.picture.feed(view);
    this.sound.feed(view, this.picture.camera, this.picture.focus);
  }

  draw(frame: Frame): void {
    const { screen, picture, resolution } = this;
    const { camera } = picture;
    const elapsedMs = performance.now() - this.drawnAtMs;
    this.drawnAtMs = performance.now();
    this.enter(frame.view.setup);
    this.sound.playOn(frame.view);
    resolution.record(elapsedMs);
    const pixelRatio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
    const sprites = this.spritesFor(frame.view.setup, camera.naturalScale * pixelRatio);
    // The picture goes on while the context is lost, so that aim and pointers stay true.
    screen.ground.count = screen.batch.count = 0;
    const shake = picture.draw(frame, screen, sprites, this.settings, Math.min(1, elapsedMs / 1_000));
    if (screen.isLost) return;
    if (sprites.atlas.isDirty) screen.useAtlas(sprites.atlas.canvas);
    sprites.atlas.isDirty = false;
    const share = this.settings.adaptsSharpness
      ? Math.max(LEAST_PIXEL_RATIO, pixelRatio * resolution.share)
      : pixelRatio;
    screen.resize(Math.ceil(camera.width * share), Math.ceil(camera.height * share));
    screen.present(camera.left + shake.x, camera.top + shake.y, camera.right - camera.left, camera.bottom - camera.top);
  }

  reset(): void {
    this.picture.reset(this.setup?.seed ?? 0);
  }

  toWorld(x: number, y: number): Point {
    return this.picture.camera.toWorld(x, y);
  }

  toScreen(x: number, y: number): Point {
    return this.picture.camera.toScreen(x, y);
  }

  heroOnScreen(seat: number): Point {
    const { x, y } = this.picture.places[seat];
    return this.toScreen(x * PIXEL, y * PIXEL);
  }

  configure(settings: StageSettings): void {
    this.settings = settings;
    this.sound.configure(settings);
  }

  destroy(): void {
    this.observer.disconnect();
    this.sound.destroy();
    this.screen.destroy();
  }

  private enter(setup: RunSetup): void {
    if (setup === this.setup) return;
    this.setup = setup;
    this.reset();
  }

  private spritesFor({ clan }: RunSetup, pixelsPerPixel: number): Sprites {
    const density = DENSITIES.find((it) => it * 1.15 >= pixelsPerPixel) ?? DENSITIES[DENSITIES.length - 1];
    const { sprites } = this;
    if (sprites?.clan === CLAN_ART[clan] && sprites.atlas.density >= density) return sprites;
    return (this.sprites = new Sprites(clan, density));
  }
}

export async function openTheatre(element: HTMLElement, settings: StageSettings): Promise<Result<Stage>> {
  // Lettering is baked once, so its font must be there first. Without it, the system's own will do.
  const [screen] = await Promise.all([openScreen(), document.fonts.load(`600 16px ${LETTERING}`).catch(() => [])]);
  return screen.ok ? accept(new Theatre(element, screen.value, settings)) : screen;
}
