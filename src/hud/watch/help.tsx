import type { JSX } from 'preact';
import { Dialog } from '../kit/dialog.tsx';

export interface ShortcutHelp {
  readonly labels: readonly string[];
  readonly does: string;
}

export function HelpDialog({
  shortcuts,
  onClose,
}: {
  shortcuts: readonly ShortcutHelp[];
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Watching" onClose={onClose}>
      <table>
        <tbody>
          {shortcuts.map(({ labels, does }) => (
            <tr key={does}>
              <td class="row">
                {labels.map((label) => (
                  <kbd key={label}>{label}</kbd>
                ))}
              </td>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        Drag the picture to move the camera, and scroll to zoom. The bar plots each player’s damage a second. Under it,
        ▴ is a pick, ✕ a down and ◆ a champion.
      </p>
    </Dialog>
  );
}
