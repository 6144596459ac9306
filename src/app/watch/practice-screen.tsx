import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../hud/kit/button.tsx';
import { Failure } from '../../hud/kit/screen.tsx';
import { RoomScreen } from '../play/room-screen.tsx';
import { practiceEntry } from './practice.tsx';

export function PracticeScreen(): JSX.Element {
  const [entry] = useState(practiceEntry);
  if (entry) return <RoomScreen entry={entry} />;
  return (
    <Failure title="That practice has ended" message="Open a replay, and choose a moment to play from.">
      <Button href="#replays">Replays</Button>
    </Failure>
  );
}
