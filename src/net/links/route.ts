import type { Route } from '../link.ts';

/** Whether the candidate pair in use passes through a TURN server. Undefined while none has been chosen. */
export function routeOf(report: RTCStatsReport): Route | undefined {
  const stats = [...report.values()];
  // Firefox marks the pair itself; the others name it in the transport's entry.
  const pair =
    report.get(stats.find(({ type }) => type === 'transport')?.selectedCandidatePairId) ??
    stats.find(({ type, selected }) => type === 'candidate-pair' && selected);
  if (!pair) return undefined;
  const ends = [report.get(pair.localCandidateId), report.get(pair.remoteCandidateId)];
  // An end behind TURN can be typed `prflx`, but then still has a `relayProtocol`.
  return ends.some((end) => end?.candidateType === 'relay' || end?.relayProtocol) ? 'turn' : 'direct';
}
