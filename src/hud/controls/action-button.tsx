import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Action } from './bindings.ts';
import type { Controls } from './controls.ts';

interface ActionButtonProps {
  /** Without them, as in a replay, the button only shows. */
  readonly controls: Controls | undefined;
  readonly action: Action;
  readonly class: string;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A part of the HUD that holds an action down like a key. It acts on contact, as a second finger never clicks. */
export function ActionButton({ controls, action, class: className, label, children }: ActionButtonProps): JSX.Element {
  const input = `Screen-${action}`;
  const release = (): void => controls?.release(input);
  useEffect(() => release, []);
  const press = (event: PointerEvent): void => {
    event.preventDefault();
    controls?.press(input, action);
  };
  return (
    <button
      type="button"
      class={className}
      data-action={action}
      aria-label={label}
      tabIndex={-1}
      disabled={!controls}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onClick={({ detail }) => detail === 0 && controls?.tap(action)}
    >
      {children}
    </button>
  );
}
