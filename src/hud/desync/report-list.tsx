import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { Confirm } from '../kit/dialog.tsx';
import { sizeText } from '../kit/format.ts';
import { Panel } from '../kit/panel.tsx';

export interface ShelvedReport {
  readonly id: string;
  readonly savedAtMs: number;
  readonly tick: number;
  readonly checkpoint: string;
  readonly bytes: Uint8Array;
}

interface ReportListProps {
  readonly reports: readonly ShelvedReport[];
  readonly onSave: (report: ShelvedReport) => void;
  readonly onDelete: (report: ShelvedReport) => void;
}

export function ReportList({ reports, onSave, onDelete }: ReportListProps): JSX.Element {
  const [doomed, setDoomed] = useState<ShelvedReport | null>(null);
  return (
    <Panel title="Reports in this browser">
      {reports.length === 0 && <p class="muted">None. If a game ever falls out of step, its report is kept here.</p>}
      {reports.map((report) => (
        <div key={report.id} class="row spread desync-shelved">
          <span>
            Tick {report.tick}, <code>{report.checkpoint}</code>{' '}
            <span class="muted small">
              {new Date(report.savedAtMs).toLocaleString()} · {sizeText(report.bytes.length)}
            </span>
          </span>
          <span class="row">
            <Button size="small" kind="primary" href={`#inspect=${report.id}`}>
              Inspect
            </Button>
            <Button size="small" onClick={() => onSave(report)}>
              Save
            </Button>
            <Button size="small" kind="quiet" onClick={() => setDoomed(report)}>
              Delete
            </Button>
          </span>
        </div>
      ))}
      {doomed && (
        <Confirm
          title="Delete this report?"
          verb="Delete"
          onClose={() => setDoomed(null)}
          onConfirm={() => {
            onDelete(doomed);
            setDoomed(null);
          }}
        >
          The other players of that run each have a copy.
        </Confirm>
      )}
    </Panel>
  );
}
