import type { ComponentType } from 'preact';
import type { ScreenProps } from './address.ts';
import { TitleScreen } from './title-screen.tsx';

type LoadScreen = () => Promise<ComponentType<ScreenProps>>;

/** By the first key of the fragment. Each screen is downloaded when it is first opened. */
export const ROUTES: Readonly<Record<string, LoadScreen>> = {
  // Playing
  '': async () => TitleScreen,
  solo: async () => (await import('./play/entrances.tsx')).SoloScreen,
  host: async () => (await import('./play/entrances.tsx')).HostScreen,
  join: async () => (await import('./play/entrances.tsx')).JoinScreen,

  // The world
  forge: async () => (await import('./world/screens.tsx')).loadWorldScreen('forge'),
  map: async () => (await import('./world/screens.tsx')).loadWorldScreen('map'),
  clans: async () => (await import('./world/screens.tsx')).loadWorldScreen('clans'),
  chronicle: async () => (await import('./world/screens.tsx')).loadWorldScreen('chronicle'),

  // Replays and spectating
  replays: async () => (await import('./watch/library-screen.tsx')).LibraryScreen,
  replay: async () => (await import('./watch/replay-screen.tsx')).ReplayScreen,
  watch: async () => (await import('./watch/spectator-screen.tsx')).SpectatorScreen,
  practice: async () => (await import('./watch/practice-screen.tsx')).PracticeScreen,

  // Desyncs
  inspect: async () => (await import('./desync/inspector.tsx')).Inspector,
};
