/** What players are told of a desync. Most heal unnoticed, so the words stay calm and blame no person. */
import type { JSX } from 'preact';
import type { Incident } from '../../match/desync/watch.ts';
import './desync.css';

export function noticeText({ outcome, peer, tick, checkpoint }: Incident, nameOf: (seat: number) => string): string {
  const whose = peer === null ? 'A game' : `${nameOf(peer)}’s game`;
  const happened = {
    healed: `${whose} slipped out of step, and has been put right.`,
    benched: `${whose} is out of step for good, so a bot takes over.`,
    outvoted: 'Your game is out of step with the others.',
    adrift: 'Your view is out of step with the players.',
  }[outcome];
  return `${happened} The report (tick ${tick}, ${checkpoint}) is in the Inspector.`;
}

/** Stays up, because what this player sees is no longer the run that the others are in. */
export function LastingNotice({ incident }: { incident: Incident }): JSX.Element {
  return (
    <p class="desync-lasting" role="alert">
      {incident.outcome === 'adrift'
        ? `Since about tick ${incident.tick}, this browser has computed another run than the players’. Try another browser.`
        : 'This browser computes another run than your friends’, even on a second try. A bot plays your hero until the run ends.'}
    </p>
  );
}
