/** A grid of checkpoints: ticks run across, and each tick runs down. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Divergence } from '../../match/desync/history.ts';

interface Cell {
  readonly tick: number;
  /** By witness, or null where its record does not reach. */
  readonly hashes: readonly (string | null)[];
}

export interface TimelineRow {
  readonly label: string;
  readonly cells: readonly Cell[];
}

interface TimelineProps {
  readonly rows: readonly TimelineRow[];
  readonly names: readonly string[];
  readonly first: Divergence;
}

const LABEL_EVERY_TICKS = 10;

function verdictOf({ hashes }: Cell): 'agree' | 'differ' | 'unknown' {
  const known = hashes.filter((hash) => hash !== null);
  if (known.length < Math.min(2, hashes.length)) return 'unknown';
  return new Set(known).size === 1 ? 'agree' : 'differ';
}

export function Timeline({ rows, names, first }: TimelineProps): JSX.Element {
  const [pointed, setPointed] = useState<Divergence | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  // On a narrow screen the divergence, which is in the middle, would start out of sight.
  useEffect(() => {
    const { scrollWidth, clientWidth } = scroller.current!;
    scroller.current!.scrollLeft = (scrollWidth - clientWidth) / 2;
  }, [rows]);
  const { tick, checkpoint } = pointed ?? first;
  const hashes = rows.find(({ label }) => label === checkpoint)?.cells.find((cell) => cell.tick === tick)?.hashes;
  return (
    <>
      <div ref={scroller} class="scrolls">
        <table class="desync-timeline" onPointerLeave={() => setPointed(null)}>
          <tbody>
            {rows.map(({ label, cells }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {cells.map((cell) => {
                  const isFirst = cell.tick === first.tick && label === first.checkpoint;
                  const verdict = isFirst ? 'first' : verdictOf(cell);
                  const point = (): void => setPointed({ tick: cell.tick, checkpoint: label });
                  return (
                    <td key={cell.tick} data-verdict={verdict} onPointerEnter={point}>
                      {verdict === 'first' || verdict === 'differ' ? '×' : ''}
                    </td>
                  );
                })}
              </tr>
            ))}
            <tr>
              <th scope="row">tick</th>
              {rows[0]?.cells.map((cell) => (
                <td key={cell.tick}>
                  {(cell.tick - first.tick) % LABEL_EVERY_TICKS === 0 && <span>{cell.tick}</span>}
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      </div>
      <p class="row small desync-code">
        <span>
          tick {tick}, {checkpoint}:
        </span>
        {hashes?.map((hash, index) => (
          <span key={index}>
            <span class="muted">{names[index]}</span> {hash?.slice(0, 16) ?? 'not recorded'}
          </span>
        ))}
      </p>
    </>
  );
}
