/** Hands a moment from the viewer to the screen that plays on from it. */
import type { JSX } from 'preact';
import { Button } from '../../hud/kit/button.tsx';
import { practiceLog } from '../../match/watch/practice.ts';
import type { Viewer } from '../../match/watch/viewer.ts';
import type { Entry } from '../../net/room-types.ts';
import { go } from '../address.ts';
import { randomId } from '../random-id.ts';

let attempts = 0;
let newAttempt: (() => Entry) | null = null;

export function startPractice({ log, tick, sim }: Viewer, seat: number): void {
  const { setup } = sim.view;
  // The first tick is the one that seats the players. A live log can still be cut, so this keeps a copy.
  const moment = practiceLog(log, setup, Math.min(Math.max(1, tick), log.length), '');
  newAttempt = () => ({ type: 'solo', from: { log: practiceLog(moment, setup, moment.length, randomId()), seat } });
  go('#practice');
}

/** A fresh run from the moment last chosen. After a reload there is none. */
export function practiceEntry(): Entry | null {
  return newAttempt?.() ?? null;
}

/** For the results screen of a practice. */
export function PracticeActions(): JSX.Element {
  return (
    <>
      <Button onClick={() => history.back()}>Back to watching</Button>
      <Button id="again" kind="primary" size="large" onClick={() => location.replace(`#practice=${++attempts}`)}>
        Try again
      </Button>
    </>
  );
}
