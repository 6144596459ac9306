import type { ComponentChildren, JSX } from 'preact';

interface PanelProps {
  readonly title?: ComponentChildren;
  /** Shown opposite the title. */
  readonly actions?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Panel({ title, actions, class: extra = '', children }: PanelProps): JSX.Element {
  return (
    <section class={`panel stack ${extra}`}>
      {title && (
        <header class="row spread">
          <h2>{title}</h2>
          {actions && <div class="row">{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}
