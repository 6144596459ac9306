/** Bakes everything that one clan's rift needs into an atlas. */
import { ROLES } from '../../sim/rift/setup.ts';
import { ARCHETYPES, MAX_SEATS, type ClanId } from '../../sim/rules/vocabulary.ts';
import { TAU, type Sprite } from '../batch.ts';
import { css, INK, mix, WHITE } from '../colour.ts';
import { Atlas, square, type Cell, type Painter } from './atlas.ts';
import { boundsOf, paintFigure, type Bounds, type Style } from './brush.ts';
import { CLAN_FIGURES, type ClanArt, type ClanFigure } from './clans/clan.ts';
import { CLAN_ART } from './clans/index.ts';
import type { Figure, Inks } from './figure.ts';
import { HEROES, heroStyle, SEAT_RGB, WEAPONS, WISP } from './heroes.ts';
import { bakeMarks, letter, LETTERING, type Marks } from './marks.ts';
import { bakeFloor, bakeWalls } from './paving.ts';
import { PILLAR, PROP_INKS, PROPS, type Prop, type PropName } from './props.ts';

/** The frames in one cycle of any figure. */
export const FRAMES = 6;
/** A figure's body has this radius in its own units. */
const BODY_UNITS = 10;
const HERO_PIXELS = 1.7;
const HERO_BOUNDS: Bounds = { left: -19, top: -24.5, right: 14, bottom: 14 };
const WEAPON_BOUNDS: Bounds = { left: -6, top: -11, right: 22, bottom: 11 };
const LABEL_BOUNDS: Bounds = { left: -62, top: -9, right: 62, bottom: 9 };

/** `risen` and `shed` are the thrall and the skitter, drained of colour. */
export type Body = ClanFigure | 'risen' | 'shed';

interface Animation {
  readonly frames: readonly Sprite[];
  /** The radius of the body as baked. */
  readonly radius: number;
}

interface HeroCells {
  archetype: number;
  readonly frames: readonly Cell[];
  readonly weapon: Cell;
}

function scaled({ left, top, right, bottom }: Bounds, scale: number): Bounds {
  return { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale };
}

/** A standing figure carries its own shadow, which saves a quad for each of the horde. */
function painterOf(figure: Figure, style: Style, scale: number, phase = 0, stands = false): Painter {
  return (context) => {
    context.scale(scale, scale);
    if (stands) {
      context.beginPath();
      context.ellipse(0, 10, 9.5, 3.4, 0, 0, TAU);
      context.fillStyle = css(INK, 0.45);
      context.fill();
    }
    paintFigure(context, figure, style, phase);
  };
}

function drained(inks: Inks, toward: number): Inks {
  const fade = (colour: number): number => mix(colour, toward, 0.5);
  return { ...inks, body: fade(inks.body), trim: fade(inks.trim), pale: fade(inks.pale), metal: fade(inks.metal) };
}

export class Sprites {
  readonly atlas: Atlas;
  readonly clan: ClanArt;
  readonly bodies: Readonly<Record<Body, Animation>>;
  readonly floor: readonly Sprite[];
  readonly walls: readonly Sprite[];
  readonly litter: readonly Sprite[];
  readonly props: Readonly<Record<PropName | 'pillar' | 'shield' | 'wisp', Sprite>>;
  readonly marks: Marks;
  /** By seat. */
  readonly badges: readonly Sprite[];
  private readonly heroes: readonly HeroCells[];
  /** The seats' names, then the champions' by role. */
  private readonly labels: readonly { text: string; readonly cell: Cell }[];

  constructor(clanId: ClanId, density: number) {
    const atlas = (this.atlas = new Atlas(density));
    const { inks, figures, ground, shield } = (this.clan = CLAN_ART[clanId]);
    // The tallest go first, which packs best.
    this.floor = bakeFloor(atlas, ground);
    const animate = (name: ClanFigure, colours = inks): Animation => {
      const scale = name === 'guardian' ? 5.4 : name === 'champion' ? 3 : 1.7;
      return this.animation(figures[name], { inks: colours, outline: (scale > 2 ? 2.2 : 1.7) / scale }, scale);
    };
    this.bodies = {
      ...(Object.fromEntries(CLAN_FIGURES.toReversed().map((name) => [name, animate(name)])) as Record<
        ClanFigure,
        Animation
      >),
      risen: animate('thrall', drained(inks, 0x3f9c94)),
      shed: animate('skitter', drained(inks, 0xe8ecf4)),
    };
    this.walls = bakeWalls(atlas, ground);
    const props = Object.entries<Prop>(PROPS).map(([name, prop]) => [
      name,
      this.still(prop.figure, { ...PROP_INKS, ...prop.inks }),
    ]);
    this.props = {
      ...(Object.fromEntries(props) as Record<PropName, Sprite>),
      pillar: this.still(PILLAR, {
        ...inks,
        body: mix(ground.wall, INK, 0.15),
        dark: mix(ground.wall, ground.joint, 0.7),
      }),
      shield: this.still(shield, inks, 1.7),
      wisp: this.still(WISP, { ...PROP_INKS, body: 0xdde3ee, pale: WHITE }, HERO_PIXELS),
    };
    this.heroes = SEAT_RGB.map(() => ({
      archetype: -1,
      frames: Array.from({ length: FRAMES }, () => atlas.add(scaled(HERO_BOUNDS, HERO_PIXELS))),
      weapon: atlas.add(scaled(WEAPON_BOUNDS, HERO_PIXELS)),
    }));
    this.marks = bakeMarks(atlas);
    this.litter = ground.litter.map((figure) => this.still(figure, inks, 1.3));
    this.badges = SEAT_RGB.map((colour, seat) => atlas.add(square(11), badgePainter(colour, seat)));
    this.labels = Array.from({ length: MAX_SEATS + ROLES.length }, () => ({ text: '', cell: atlas.add(LABEL_BOUNDS) }));
  }

  /** Painted when first asked for, since heroes can join at any time. */
  hero(seat: number, archetype: number): { readonly frames: readonly Sprite[]; readonly weapon: Sprite } {
    const cells = this.heroes[seat];
    if (cells.archetype === archetype) return cells;
    const [id, style] = [ARCHETYPES[archetype], heroStyle(seat)];
    cells.archetype = archetype;
    cells.frames.forEach((cell, frame) =>
      this.atlas.paint(cell, painterOf(HEROES[id], style, HERO_PIXELS, (frame * TAU) / FRAMES, true)),
    );
    this.atlas.paint(cells.weapon, painterOf(WEAPONS[id], { ...style, halo: undefined }, HERO_PIXELS));
    return cells;
  }

  label(slot: number, text: string): Sprite {
    const label = this.labels[slot];
    if (label.text !== text)
      this.atlas.paint(label.cell, (context) => letter(context, text, 13, WHITE, LABEL_BOUNDS.right * 2 - 4));
    label.text = text;
    return label.cell;
  }

  private still(figure: Figure, inks: Inks, scale = 1): Sprite {
    const style = { inks, outline: 1.5 / scale };
    return this.atlas.add(scaled(boundsOf(figure, style, 0), scale), painterOf(figure, style, scale));
  }

  private animation(figure: Figure, style: Style, scale: number): Animation {
    const frames = Array.from({ length: FRAMES }, (_, frame) => {
      const phase = (frame * TAU) / FRAMES;
      const { left, top, right, bottom } = boundsOf(figure, style, phase);
      const withShadow = { left: Math.min(left, -10), top, right: Math.max(right, 10), bottom: Math.max(bottom, 13.6) };
      return this.atlas.add(scaled(withShadow, scale), painterOf(figure, style, scale, phase, true));
    });
    return { frames, radius: BODY_UNITS * scale };
  }
}

function badgePainter(colour: number, seat: number): Painter {
  return (context) => {
    context.beginPath();
    context.arc(0, 0, 8.6, 0, TAU);
    context.strokeStyle = css(INK);
    context.lineWidth = 4;
    context.stroke();
    context.fillStyle = css(colour);
    context.fill();
    context.font = `600 15px ${LETTERING}`;
    context.textAlign = 'center';
    context.fillStyle = css(INK);
    context.fillText(String(seat + 1), 0, 5.2);
  };
}
