import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Controls, Vector } from './controls.ts';

const REACH_PIXELS = 44;
const DEAD_ZONE_PIXELS = 8;

interface Grip {
  readonly pointerId: number;
  readonly centre: Vector;
  readonly tilt: Vector;
}

/** Half of the screen. The stick appears wherever a thumb lands, and trails it so that turning back is quick. */
function Stick({ side, onTilt }: { side: 'move' | 'aim'; onTilt: (tilt: Vector | null) => void }): JSX.Element {
  const [grip, setGrip] = useState<Grip | null>(null);
  const letGo = ({ pointerId }: PointerEvent): void => {
    if (pointerId !== grip?.pointerId) return;
    setGrip(null);
    onTilt(null);
  };
  const drag = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (pointerId !== grip?.pointerId) return;
    const [x, y] = [clientX - grip.centre.x, clientY - grip.centre.y];
    const length = Math.hypot(x, y);
    const kept = Math.min(1, REACH_PIXELS / length);
    const tilt = { x: x * kept, y: y * kept };
    setGrip({ pointerId, centre: { x: clientX - tilt.x, y: clientY - tilt.y }, tilt });
    onTilt(length > DEAD_ZONE_PIXELS ? tilt : null);
  };
  const take = (event: PointerEvent): void => {
    // Or the browser would follow the touch with a mouse click.
    event.preventDefault();
    setGrip({ pointerId: event.pointerId, centre: { x: event.clientX, y: event.clientY }, tilt: { x: 0, y: 0 } });
  };
  return (
    <div
      class={`thumb-zone ${side}`}
      onPointerDown={take}
      onPointerMove={drag}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      {grip && (
        <div class="thumb-stick" style={{ left: `${grip.centre.x}px`, top: `${grip.centre.y}px` }}>
          <i style={{ translate: `${grip.tilt.x}px ${grip.tilt.y}px` }} />
        </div>
      )}
    </div>
  );
}

export function Thumbs({ controls }: { controls: Controls }): JSX.Element {
  return (
    <>
      <Stick side="move" onTilt={(tilt) => (controls.moveStick = tilt)} />
      <Stick side="aim" onTilt={(tilt) => (controls.aimStick = tilt)} />
    </>
  );
}
