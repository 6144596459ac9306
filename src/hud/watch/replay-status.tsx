import type { JSX } from 'preact';
import type { Mismatch } from '../../match/replay/verify.ts';
import { clockText } from '../kit/format.ts';

interface ReplayStatusProps {
  readonly checkedTicks: number;
  readonly lengthTicks: number;
  readonly complete: boolean;
  readonly mismatch: Mismatch | null;
  readonly frozenVersion: number | null;
}

function MismatchWarning({ fromTick, tick }: Mismatch): JSX.Element {
  return (
    <span class="bad" role="alert">
      Hashes first differ in ticks {fromTick} to {tick}. From there on, this is not the run that was played.
    </span>
  );
}

function Check({ checkedTicks, lengthTicks, mismatch }: ReplayStatusProps): JSX.Element {
  if (mismatch) return <MismatchWarning {...mismatch} />;
  if (checkedTicks === lengthTicks) return <span class="tag good">Verified</span>;
  return <span class="tag muted">Verifying {Math.floor((100 * checkedTicks) / lengthTicks)}%</span>;
}

export function ReplayStatus(props: ReplayStatusProps): JSX.Element {
  const { complete, lengthTicks, frozenVersion } = props;
  return (
    <>
      <Check {...props} />
      {!complete && <span class="warn">Incomplete: the recording stops at {clockText(lengthTicks)}.</span>}
      {frozenVersion !== null && <span class="tag muted">Sim version {frozenVersion}: watch only</span>}
    </>
  );
}
