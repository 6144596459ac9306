import type { ComponentChildren, JSX } from 'preact';

interface ButtonProps {
  readonly kind?: 'primary' | 'quiet' | 'danger';
  readonly size?: 'small' | 'large';
  /** Makes it a link. */
  readonly href?: string;
  readonly onClick?: () => void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Submits the form that it is in. */
  readonly submits?: boolean;
  /** The tooltip and spoken name of a button that shows only a symbol. */
  readonly label?: string;
  readonly id?: string;
  /** Takes the focus when its dialog opens. */
  readonly autofocus?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ kind, size, href, pressed, submits, label, disabled, ...rest }: ButtonProps): JSX.Element {
  const shared = { ...rest, class: `button ${kind ?? ''} ${size ?? ''}`, title: label, 'aria-label': label };
  if (href !== undefined) return <a {...shared} href={href} />;
  return <button {...shared} type={submits ? 'submit' : 'button'} disabled={disabled} aria-pressed={pressed} />;
}
