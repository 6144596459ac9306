import type { JSX } from 'preact';

const SHIELD = 'M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z';
const FLAME = 'M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-3 2-4 3-7 1 1 1 2 2 3 1-2 2-5 1-8z';
const BOLT = 'M14 2L5 14h6l-1 8 9-12h-6z';
const HEART = 'M12 20C5 15 3 12 3 9a4.5 4.5 0 019-1 4.5 4.5 0 019 1c0 3-2 6-9 11z';
const SWORD = 'M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4';
const CROWN = 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z';
const FLAG = 'M6 21V3M6 4h13l-3 4 3 4H6';
const CHEVRONS = 'M5 6l6 6-6 6M13 6l6 6-6 6';
const SKULL = 'M8 20v-3a8 8 0 118 0v3zM9 11v1M15 11v1M12 17v3';

/** Line drawings in a 24-unit square, by the id of a trait, an archetype, an objective or a control. */
const PATHS: Readonly<Record<string, string>> = {
  whetstone: SWORD,
  quickening: CHEVRONS,
  'long-reach': 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4M12 6v12',
  'twin-strike': 'M4 16L16 4M8 20L20 8M12 4h4v4M16 8h4v4',
  'keen-eye': 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9v6',
  'iron-hide': SHIELD,
  fleetfoot: 'M9 4h6v9l6 3v4H9zM2 9h4M3 13h3M2 17h4',
  mender: 'M9 4h6v5h5v6h-5v5H9v-5H4V9h5z',
  lodestone: 'M5 4v8a7 7 0 0014 0V4h-4v8a3 3 0 01-6 0V4zM5 8h4M15 8h4',
  'war-drums': 'M4 11c0-4 16-4 16 0s-16 4-16 0v6c0 4 16 4 16 0v-6M6 3l5 7M18 3l-5 7',
  fork: 'M12 21v-8L5 5M12 13l7-8M5 9V5h4M19 9V5h-4',
  orbit: 'M12 11v2M20 12a8 8 0 01-13 6M4 12a8 8 0 0113-6M17 2v4h-4M7 22v-4h4',
  ricochet: 'M3 5l7 14 5-10 6 6M21 10v5h-5',
  chain: BOLT,
  'burning-trail': 'M16 3c5 6 6 12 0 13s-6-6 0-13zM3 21h18M3 16h4M5 11h3',
  wildfire: FLAME,
  frostbite: 'M12 2v20M3 7l18 10M3 17L21 7M9 3l3 3 3-3M9 21l3-3 3 3',
  shatter: 'M10 3L3 11l6 2zM15 4l6 8-8-1zM12 15l6 1-7 6z',
  shockwave: 'M12 11v2M8 8a6 6 0 000 8M16 8a6 6 0 010 8M5 4a11 11 0 000 16M19 4a11 11 0 010 16',
  retaliate: 'M12 2l2 7 7-4-4 7 4 7-7-4-2 7-2-7-7 4 4-7-4-7 7 4z',
  starfall: 'M9 10l2 4 4 1-3 3v4l-3-2-4 2 1-4-3-3 4-1zM13 9l6-6M17 12l4-4',
  siphon: HEART,
  adrenaline: 'M2 12h5l3-8 4 16 3-8h5',
  tempest: 'M6 14a4 4 0 010-8 6 6 0 0112 0 4 4 0 010 8M13 9l-4 7h6l-4 6',
  'blade-storm': 'M12 12V2l5 5zM12 12h10l-5 5zM12 12v10l-5-5zM12 12H2l5-5z',
  inferno: `${FLAME}M2 9l2 2M22 9l-2 2M12 14v4`,
  glacier: 'M2 20L9 5l4 8 3-4 6 11zM9 5l1 15',
  hailstorm: 'M7 3L4 10M14 3l-3 7M21 3l-3 7M5 14l2 2-2 2-2-2zM12 17l2 2-2 2-2-2zM19 14l2 2-2 2-2-2z',
  aegis: SHIELD,
  bloodrush: CHEVRONS,
  wavering: 'M6 6l6 6 6-6M6 13l6 6 6-6',
  'clan-fury': FLAME,
  'last-light': HEART,
  'war-banner': FLAG,
  alpha: CROWN,
  bulwark: `${SHIELD}M12 8v5M12 16v.1`,
  striker: SWORD,
  ranger: 'M3 21L20 4M14 4h6v6M4 6c8 0 14 6 14 14',
  weaver: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 8v8M8 12h8',
  breach: 'M14 2L7 11l4 3-1 8 7-10-4-3z',
  hunt: 'M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  choice: 'M12 21v-7L5 7M12 14l7-7M5 11V7h4M19 11V7h-4',
  banner: FLAG,
  feud: 'M4 4l16 16M20 4L4 20M3 15l6 6M21 15l-6 6',
  raid: 'M3 7h18c0 4-4 5-6 5v4l3 3H7l3-3v-4C6 12 3 10 3 7z',
  warlord: CROWN,
  guardian: SKULL,
  down: SKULL,
  dash: 'M12 5l7 7-7 7M3 12h16M4 7h4M4 17h4',
  ping: 'M12 22l-6-9a7 7 0 1112 0zM12 9v.1',
  menu: 'M4 6h16M4 12h16M4 18h16',
  done: 'M4 13l5 5L20 6',
};

/** For whatever an edited rules file adds. */
const RUNE = 'M12 2l8 10-8 10-8-10zM12 8v8';

export function Glyph({ name }: { name: string }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={Object.hasOwn(PATHS, name) ? PATHS[name] : RUNE} />
    </svg>
  );
}
