import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';

interface ToastOptions {
  readonly tone?: 'good' | 'bad';
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Toast extends ToastOptions {
  readonly text: string;
}

const MOST_SHOWN = 4;
const BRIEF_MS = 5_000;
const LONG_MS = 15_000;

const shown = signal<readonly Toast[]>([]);

export function toast(text: string, options: ToastOptions = {}): void {
  const added = { text, ...options };
  shown.value = [...shown.peek().filter((other) => other.text !== text), added].slice(-MOST_SHOWN);
  const remove = (): void => void (shown.value = shown.peek().filter((other) => other !== added));
  setTimeout(remove, options.action || options.tone === 'bad' ? LONG_MS : BRIEF_MS);
}

export function Toasts(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  // Only the top layer shows above a dialog, and there the last to open is uppermost.
  useLayoutEffect(() => {
    list.current!.togglePopover(false);
    list.current!.togglePopover(true);
  }, [shown.value]);
  return (
    <div ref={list} class="toasts" popover="manual" role="status">
      {shown.value.map(({ text, tone, action }) => (
        <div key={text} class="toast" data-tone={tone}>
          <span>{text}</span>
          {action && (
            <Button size="small" onClick={action.run}>
              {action.label}
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}
