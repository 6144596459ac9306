import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';

export interface DialogProps {
  readonly title: string;
  /** Called on Escape and by the close button. The dialog stays open for as long as it is rendered. */
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, unlike removing, hands the focus back to whatever opened it.
    return () => element.close();
  }, []);
  const cancel = (event: Event): void => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={dialog} class={wide ? 'dialog wide' : 'dialog'} aria-label={title} onCancel={cancel}>
      <div class="stack">
        <header class="row spread">
          <h2 class="grow">{title}</h2>
          <Button kind="quiet" size="small" label="Close" onClick={onClose}>
            ✕
          </Button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, 'wide'> {
  /** The label of the button that goes ahead. */
  readonly verb: string;
  readonly onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="row end">
        <Button autofocus onClick={onClose}>
          Cancel
        </Button>
        <Button id="confirm" kind="danger" onClick={onConfirm}>
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}
