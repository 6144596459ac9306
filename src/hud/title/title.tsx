import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { usePrimaryFocus } from '../kit/primary-focus.ts';
import { Places } from '../kit/screen.tsx';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import { paintTableau, TABLEAU_SIDE } from './tableau.ts';
import './title.css';

interface TitleProps {
  /** Returns what is wrong with the invite, if anything. */
  readonly onJoin: (typed: string) => string | undefined;
  /** The address of a run that the player is in the middle of. */
  readonly unfinished?: string;
}

function JoinForm({ onJoin }: TitleProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    setError(onJoin(field.current!.value));
  };
  return (
    <form class="join" onSubmit={submit}>
      <input
        ref={field}
        id="code"
        placeholder="Invite code or link"
        aria-label="Invite code or link"
        aria-invalid={error !== undefined}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={() => setError(undefined)}
      />
      <Button id="join" submits>
        Join
      </Button>
      {error && (
        <p id="code-error" class="bad small" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}

export function Title({ onJoin, unfinished }: TitleProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => paintTableau(canvas.current!), []);
  usePrimaryFocus('#title .primary');
  return (
    <main id="title" class="title">
      <canvas ref={canvas} width={TABLEAU_SIDE} height={TABLEAU_SIDE} aria-hidden="true" />
      <div class="title-menu">
        <h1>Riftstep</h1>
        <p>Raid a clan's rift alone or in a squad of eight. Its champions will remember you.</p>
        {unfinished && (
          <Button id="continue" kind="primary" size="large" href={unfinished}>
            Return to your run
          </Button>
        )}
        <Button id="solo" kind={unfinished ? undefined : 'primary'} size="large" href="#solo">
          Play solo
        </Button>
        <Button id="host" size="large" href="#host">
          Host a raid
        </Button>
        <JoinForm onJoin={onJoin} />
      </div>
      <footer>
        <Places />
        <SettingsButton />
      </footer>
    </main>
  );
}
