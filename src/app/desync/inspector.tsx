/** `#inspect` takes a report or two traces. `#inspect=ID` opens a report that this browser has kept. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CaseView, type CaseFile } from '../../hud/desync/case-view.tsx';
import { ReportList, type ShelvedReport } from '../../hud/desync/report-list.tsx';
import { FileDrop } from '../../hud/kit/file-drop.tsx';
import { Screen } from '../../hud/kit/screen.tsx';
import type { Result } from '../../result.ts';
import type { ScreenProps } from '../address.ts';
import { caseOfReport, caseOfTraces, openFile, type NamedTrace } from './case-file.ts';
import { discard, downloadReport, shelvedReports } from './shelf.ts';

interface Desk {
  readonly shown?: CaseFile;
  /** A trace that waits for a second one. */
  readonly waiting?: NamedTrace;
  readonly note?: string;
  readonly error?: string;
}

function deskOf(name: string, opened: Result<CaseFile | null>): Desk {
  if (!opened.ok) return { error: `${name}: ${opened.error}.` };
  return opened.value ? { shown: opened.value } : { note: `${name} agree at every checkpoint that both have.` };
}

async function take(files: readonly File[], waiting: NamedTrace | undefined): Promise<Desk> {
  const traces = waiting && files.length === 1 ? [waiting] : [];
  for (const file of files) {
    const opened = await openFile(file);
    if (!opened.ok) return { waiting, error: `${file.name}: ${opened.error}.` };
    if ('trace' in opened.value) traces.push(opened.value);
    else if (files.length === 1) return { shown: opened.value };
  }
  if (traces.length < files.length || traces.length > 2) return { error: 'Give one report, or two traces.' };
  const [ours, theirs] = traces;
  if (!theirs) return { waiting: ours, note: `${ours.name} is open. Now give the trace to compare it with.` };
  return deskOf(`${ours.name} and ${theirs.name}`, await caseOfTraces(ours, theirs));
}

export function Inspector({ params }: ScreenProps): JSX.Element {
  const [reports, setReports] = useState<readonly ShelvedReport[] | null>(null);
  const [desk, setDesk] = useState<Desk>({});
  useEffect(() => {
    void shelvedReports().then((found) => {
      const id = params.get('inspect');
      const named = found.find((report) => report.id === id);
      setReports(found);
      if (named) setDesk(deskOf('The stored report', caseOfReport(named.bytes)));
      else if (id) setDesk({ error: 'This browser does not have that report. Ask for the file.' });
    });
  }, []);
  const onFiles = (files: File[]): void => {
    setDesk({ note: 'Reading…' });
    take(files, desk.waiting).then(setDesk, (error: Error) => setDesk({ error: error.message }));
  };
  return (
    <Screen title="Desync inspector">
      {desk.shown && <CaseView file={desk.shown} />}
      <FileDrop multiple onFiles={onFiles}>
        Drop a desync report here, or two traces. Nothing is uploaded.
      </FileDrop>
      {desk.note && <p role="status">{desk.note}</p>}
      {desk.error && (
        <p class="bad" role="alert">
          {desk.error}
        </p>
      )}
      {reports && (
        <ReportList
          reports={reports}
          onSave={({ tick, bytes }) => downloadReport(tick, bytes)}
          onDelete={({ id }) => void discard(id).then(shelvedReports).then(setReports)}
        />
      )}
    </Screen>
  );
}
