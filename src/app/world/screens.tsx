import type { ComponentType } from 'preact';
import { ChronicleScreen } from '../../hud/world/chronicle-screen.tsx';
import { ClansScreen } from '../../hud/world/clans-screen.tsx';
import { ForgeScreen } from '../../hud/world/forge-screen.tsx';
import { MapScreen } from '../../hud/world/map-screen.tsx';
import type { ScreenProps } from '../address.ts';
import { loadRules } from '../server.ts';
import { openGuild } from './guild.ts';

export async function loadWorldScreen(
  name: 'forge' | 'map' | 'clans' | 'chronicle',
): Promise<ComponentType<ScreenProps>> {
  const guild = await openGuild();
  switch (name) {
    case 'forge': {
      const rules = await loadRules();
      return () => <ForgeScreen guild={guild} rules={rules} />;
    }
    case 'map':
      return () => <MapScreen guild={guild} />;
    case 'clans':
      return ({ params }) => <ClansScreen guild={guild} focus={params.get('clans') ?? ''} />;
    case 'chronicle':
      return () => <ChronicleScreen guild={guild} />;
  }
}
