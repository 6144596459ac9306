import type { ComponentChildren, JSX } from 'preact';

const PLACES = [
  ['#forge', 'Forge'],
  ['#map', 'War map'],
  ['#clans', 'Clans'],
  ['#chronicle', 'Chronicle'],
  ['#replays', 'Replays'],
  ['#inspect', 'Inspector'],
] as const;

export function Places(): JSX.Element {
  const here = location.hash.split(/[=&]/)[0];
  return (
    <nav aria-label="Screens">
      {PLACES.map(([href, label]) => (
        <a key={href} href={href} aria-current={href === here ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

export interface ScreenProps {
  readonly title: string;
  /** Shown opposite the title. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of every screen outside a room. */
export function Screen({ title, actions, children }: ScreenProps): JSX.Element {
  return (
    <main class="screen stack">
      <header class="row spread">
        <a class="wordmark" href="#">
          Riftstep
        </a>
        <Places />
      </header>
      <div class="row spread">
        <h1>{title}</h1>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </main>
  );
}

export function Waiting({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="centred" aria-busy="true">
      <div class="spinner" />
      <h2>{title}</h2>
      {children}
    </main>
  );
}

interface FailureProps {
  readonly title: string;
  readonly message: string;
  /** Buttons, beside the way back to the title. */
  readonly children?: ComponentChildren;
}

export function Failure({ title, message, children }: FailureProps): JSX.Element {
  return (
    <main class="centred" id="failure">
      <h1>{title}</h1>
      <p role="alert">{message}</p>
      <div class="row">
        {children}
        <a class="button" href="#">
          Back to the title
        </a>
      </div>
    </main>
  );
}
