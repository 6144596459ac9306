/** Tells a player of each desync once, and keeps its report. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LastingNotice, noticeText } from '../../hud/desync/notice.tsx';
import { toast } from '../../hud/kit/toast.tsx';
import type { Incident } from '../../match/desync/watch.ts';
import { downloadReport, shelve } from './shelf.ts';

interface DesyncNoticesProps {
  readonly incidents: readonly Incident[];
  readonly nameOf: (seat: number) => string;
}

/** The fight and the results each show notices, and neither may repeat the other's. */
const announced = new WeakSet<Incident>();

function announce(incident: Incident, nameOf: DesyncNoticesProps['nameOf']): void {
  const { report, tick } = incident;
  announced.add(incident);
  if (!report) return;
  const action = { label: 'Save report', run: (): void => downloadReport(tick, report) };
  toast(noticeText(incident, nameOf), { action });
  shelve(incident, report).catch(() => {
    toast('This browser could not store the desync report. Save it before you close the tab.', { tone: 'bad', action });
  });
}

export function DesyncNotices({ incidents, nameOf }: DesyncNoticesProps): JSX.Element | null {
  useEffect(() => {
    for (const incident of incidents) if (!announced.has(incident)) announce(incident, nameOf);
  }, [incidents]);
  const lasting = incidents.find(({ outcome }) => outcome === 'outvoted' || outcome === 'adrift');
  return lasting ? <LastingNotice incident={lasting} /> : null;
}
