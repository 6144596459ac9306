import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../hud/kit/button.tsx';
import { Failure, Waiting } from '../hud/kit/screen.tsx';
import { changeSettings, settings } from '../hud/settings/settings.ts';
import { loadServerConfig, withPublicService, type ServerConfig } from '../net/links/config.ts';
import type { Result } from '../result.ts';

export interface Server {
  readonly config: ServerConfig;
  /** Ends every link to the room, so that friends meet at the same broker. */
  readonly linkSuffix: '' | '&public';
}

interface ServerGateProps {
  /** Whether the room meets through public servers. An invite says so with `&public`. */
  readonly isPublic: boolean;
  readonly children: (server: Server) => JSX.Element;
}

const DISCLOSURE =
  "PeerJS's public broker and a public STUN server would introduce the players, and would see your IP address.";

/** Finds out how to reach other players. No third party is contacted until the player has agreed. */
export function ServerGate({ isPublic, children }: ServerGateProps): JSX.Element {
  const [loaded, setLoaded] = useState<Result<ServerConfig> | null>(null);
  useEffect(() => {
    if (!loaded) void loadServerConfig(location.href).then(setLoaded);
  }, [loaded]);
  if (!loaded) return <Waiting title="Reaching the server" />;
  if (!loaded.ok) {
    return (
      <Failure title="No server" message={loaded.error}>
        <Button id="retry" kind="primary" onClick={() => setLoaded(null)}>
          Retry
        </Button>
      </Failure>
    );
  }
  const config = loaded.value;
  if (!isPublic && (config.broker !== undefined || config.relay !== undefined))
    return children({ config, linkSuffix: '' });
  if (settings.value.usesPublicService) return children({ config: withPublicService(config), linkSuffix: '&public' });
  const reason = isPublic ? 'This room meets through them.' : 'This site has no game server of its own.';
  return (
    <Failure title="Use public servers?" message={`${reason} ${DISCLOSURE}`}>
      <Button id="allow-public" kind="primary" onClick={() => changeSettings({ usesPublicService: true })}>
        Use public servers
      </Button>
    </Failure>
  );
}
