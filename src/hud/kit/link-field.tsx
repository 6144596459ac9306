import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { toast } from './toast.tsx';

export function LinkField({ id, label, link }: { id: string; label: string; link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const copy = (): void => {
    field.current!.select();
    // The newer clipboard API is missing on plain http, which is how a LAN game is served.
    if (document.execCommand('copy')) toast(`${label} copied.`, { tone: 'good' });
  };
  return (
    <div class="link-field">
      <label for={id} class="muted small">
        {label}
      </label>
      <input ref={field} id={id} readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      <Button size="small" onClick={copy}>
        Copy
      </Button>
    </div>
  );
}
