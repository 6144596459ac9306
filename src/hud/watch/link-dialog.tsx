import type { JSX } from 'preact';
import { Dialog } from '../kit/dialog.tsx';
import { LinkField } from '../kit/link-field.tsx';

export function LinkDialog({ link, onClose }: { link: string; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Link to this moment" onClose={onClose}>
      <LinkField id="tick-link" label="Link" link={link} />
      <p class="muted small">It opens for anyone who played this run, or who has added its file to their replays.</p>
    </Dialog>
  );
}
