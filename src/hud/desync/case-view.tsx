/** One divergence, laid out: what happened, who saw it, when, which fields, and where in the arena. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Build } from '../../build.ts';
import type { Findings } from '../../match/desync/findings.ts';
import type { Difference } from '../../match/desync/state.ts';
import { clockText } from '../kit/format.ts';
import { Panel } from '../kit/panel.tsx';
import './desync.css';
import { DifferenceTable } from './difference-table.tsx';
import { Overlay } from './overlay.tsx';
import { Timeline, type TimelineRow } from './timeline.tsx';

export interface CaseFile extends Omit<Findings, 'kind'> {
  readonly tick: number;
  readonly checkpoint: string;
  readonly peer: number | null;
  readonly cause: { readonly kind: string; readonly meaning: string } | null;
  readonly witnesses: readonly { name: string; engine: string; build: Build; standing: string }[];
  readonly timeline: readonly TimelineRow[];
}

function Summary({ file }: { file: CaseFile }): JSX.Element {
  const { tick, checkpoint, peer, cause, witnesses } = file;
  return (
    <Panel>
      <h2 id="desync-headline">
        Tick {tick} <span class="muted">({clockText(tick)})</span>, at <code>{checkpoint}</code>
        {peer !== null && `, on seat ${peer}`}
      </h2>
      {cause && (
        <p>
          <span class="tag gold">{cause.kind}</span> {cause.meaning}
        </p>
      )}
      <p class="muted small">
        <code>riftstep explain FILE</code> runs this tick again, to find {cause ? '' : 'the cause and '}any source line.
      </p>
      <div class="scrolls">
        <table class="desync-sides">
          <thead>
            <tr>
              {['Side', 'Engine', 'Commit', 'Build', 'Standing'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {witnesses.map(({ name, engine, build, standing }, index) => (
              <tr key={index}>
                <td>{name}</td>
                <td>{engine}</td>
                <td class="desync-code">{build.commit}</td>
                <td class="desync-code">{build.id}</td>
                <td>{standing}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

export function CaseView({ file }: { file: CaseFile }): JSX.Element {
  const { sides, differences, witnesses } = file;
  const [focus, setFocus] = useState<Difference | null>(null);
  useEffect(() => setFocus(null), [file]);
  return (
    <>
      <Summary file={file} />
      <Panel title="Checkpoints">
        <Timeline rows={file.timeline} names={witnesses.map(({ name }) => name)} first={file} />
      </Panel>
      {differences.length === 0 ? (
        <p class="muted">
          {sides.length < 2
            ? 'This build cannot reproduce both sides, so there are no two states to compare.'
            : 'The states were equal again by the end of the tick.'}
        </p>
      ) : (
        <div class="columns">
          <DifferenceTable sides={sides} differences={differences} focus={focus} onFocus={setFocus} />
          <Overlay sides={sides} differences={differences} focus={focus} onUnfocus={() => setFocus(null)} />
        </div>
      )}
    </>
  );
}
