import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { Button } from '../hud/kit/button.tsx';
import { Failure, Waiting } from '../hud/kit/screen.tsx';
import { address, type Address, type ScreenProps } from './address.ts';
import { ROUTES } from './routes.ts';

function Broken({ title, message }: { title: string; message: string }): JSX.Element {
  return (
    <Failure title={title} message={message}>
      <Button kind="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </Failure>
  );
}

function NotDownloaded(): JSX.Element {
  return (
    <Broken title="This screen did not load" message="The server is out of reach, or the game has been updated." />
  );
}

function Visit({ screen, params }: Address): JSX.Element {
  const [Loaded, setLoaded] = useState<ComponentType<ScreenProps>>();
  const [error] = useErrorBoundary(reportError);
  const exists = Object.hasOwn(ROUTES, screen);
  useEffect(() => {
    scrollTo(0, 0);
    if (!exists) return;
    void ROUTES[screen]()
      .catch((cause: unknown) => {
        reportError(cause);
        return NotDownloaded;
      })
      .then((component) => setLoaded(() => component));
  }, []);
  if (!exists) return <Failure title="No such place" message="That address names no screen of the game." />;
  if (error) return <Broken title="Something broke" message={String(error)} />;
  return Loaded ? <Loaded params={params} /> : <Waiting title="Loading" />;
}

/** Every change of address is a fresh visit, so no screen has to watch its own parameters. */
export function Router(): JSX.Element {
  return <Visit key={address.value} {...address.value} />;
}
