import type { JSX } from 'preact';
import { clamp } from '../../sim/core/scaled.ts';

interface MeterProps {
  /** From 0 to 1. */
  readonly share: number;
  readonly label: string;
  /** Any CSS colour. */
  readonly colour?: string;
}

export function Meter({ share, label, colour }: MeterProps): JSX.Element {
  const filled = clamp(share || 0, 0, 1);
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
