import type { JSX } from 'preact';

interface MeterProps {
  /** From 0 to 1. */
  readonly share: number;
  readonly label: string;
  /** Any CSS colour. */
  readonly colour?: string;
}

export function Meter({ share, label, colour }: MeterProps): JSX.Element {
  const filled = Math.max(0, Math.min(1, share || 0));
  return (
    <div
      class="meter"
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.round(filled * 100)}
      style={{ color: colour }}
    >
      <i style={{ transform: `scaleX(${filled.toFixed(3)})` }} />
    </div>
  );
}
