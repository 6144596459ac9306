import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';
import { Button } from '../kit/button.tsx';
import { countText } from '../kit/format.ts';
import { usePrimaryFocus } from '../kit/primary-focus.ts';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import './lobby.css';

interface LobbyFrameProps {
  readonly note: string;
  readonly footer: ComponentChildren;
  readonly children: ComponentChildren;
}

export function LobbyFrame({ note, footer, children }: LobbyFrameProps): JSX.Element {
  usePrimaryFocus('#lobby > footer .large');
  return (
    <main id="lobby" class="screen stack lobby">
      <header class="row spread">
        <span class="wordmark">Riftstep</span>
        <div class="row">
          <SettingsButton />
          <Button id="leave" kind="quiet" href="#">
            Leave
          </Button>
        </div>
      </header>
      <div class="lobby-columns">{children}</div>
      <footer class="action-bar">
        <span class="muted name grow" role="status">
          {note}
        </span>
        {footer}
      </footer>
    </main>
  );
}

interface NameFieldProps {
  readonly name: string;
  /** Returns why the name will not do, or nothing once it is taken. */
  readonly onType: (typed: string) => string | undefined;
}

export function NameField({ name, onType }: NameFieldProps): JSX.Element {
  const [draft, setDraft] = useState<{ typed: string; error?: string }>();
  return (
    <label class="name-field">
      <span class="muted small">Your name</span>
      <input
        id="name"
        value={draft?.typed ?? name}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={draft?.error !== undefined}
        onInput={({ currentTarget: { value } }) => setDraft({ typed: value, error: onType(value) })}
      />
      {draft?.error && (
        <span id="name-error" class="bad small" role="alert">
          {draft.error}
        </span>
      )}
    </label>
  );
}

const SWARM_SIZES = [2_000, 5_000, 10_000, 20_000, 50_000, 100_000];

interface SwarmProps {
  /** 0 for a rift. */
  readonly swarmEnemies: number;
  readonly onChoose?: (swarmEnemies: number) => void;
}

export function ModeChoice({ swarmEnemies, onChoose }: Required<SwarmProps>): JSX.Element {
  return (
    <>
      <Button id="mode-rift" size="small" pressed={swarmEnemies === 0} onClick={() => onChoose(0)}>
        Rift
      </Button>
      <Button
        id="mode-swarm"
        size="small"
        pressed={swarmEnemies > 0}
        onClick={() => onChoose(swarmEnemies || SWARM_SIZES[1])}
      >
        Swarm
      </Button>
    </>
  );
}

export function SwarmChoice({ swarmEnemies, ticks, onChoose }: SwarmProps & { ticks: number }): JSX.Element {
  return (
    <div class="stack">
      <h3>
        {countText(swarmEnemies)} enemies at once, for {Math.round(ticks / TICKS_PER_SECOND)} seconds
      </h3>
      <p class="muted">
        Slay as many as you can. The fallen get back up, and nothing is won or lost. Every player's machine runs the
        whole swarm, so pick a size that suits the slowest.
      </p>
      {onChoose && (
        <div class="row">
          {SWARM_SIZES.map((size) => (
            <Button
              key={size}
              id={`swarm-${size}`}
              size="small"
              pressed={size === swarmEnemies}
              onClick={() => onChoose(size)}
            >
              {countText(size)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
