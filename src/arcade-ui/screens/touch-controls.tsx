import { useState } from 'preact/hooks';
import { length, type Point } from '../../math/index.ts';
import { pastDeadZone } from '../../stage/internal.ts';
import { useLifetime } from '../../ui/index.ts';
import type { Hands } from '../hands.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';

/** Sticks for the left thumb and buttons for the right. Each control has keys too, so they are no tab stops. */
export function TouchControls({ venue, hands }: { venue: Venue; hands: Hands }) {
  const { nameOf } = useWords(venue);
  const shown = venue.bound.filter(({ kind, touch }) => kind !== 'pointer' && touch === 'own');
  useLifetime((signal) => signal.addEventListener('abort', () => hands.touched.clear()), [hands]);
  return (
    <div class="touch-controls" aria-hidden="true">
      {shown.map(({ name, kind }) => (
        <Thumb
          key={name}
          {...{ name, hands }}
          label={kind === 'button' ? nameOf('key', name) : undefined}
        />
      ))}
    </div>
  );
}

/** A button if it has a label, and else a stick. */
function Thumb({ name, hands, label }: { name: string; hands: Hands; label?: string }) {
  const [knob, setKnob] = useState<Point>();
  const isStick = label === undefined;

  function hold(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { currentTarget: element, pointerId } = event;
    if (event.type === 'pointerdown') {
      element.setPointerCapture(pointerId);
      hands.tap(name);
    } else if (!knob) return;
    const { left, top, width } = element.getBoundingClientRect();
    // The stick is full before the thumb is at its rim.
    const [x, y] = [event.clientX - left, event.clientY - top].map(
      (at) => (at - width / 2) / (width / 3),
    );
    const span = Math.max(1, length(x, y));
    hands.touched.set(name, isStick ? pastDeadZone({ x, y }) : true);
    setKnob({ x: x / span, y: y / span });
  }

  function release(): void {
    hands.touched.delete(name);
    setKnob(undefined);
  }

  return (
    <div
      class={`${isStick ? 'touch-stick' : 'touch-button outlined'} ${knob ? 'held' : ''}`}
      data-control={name}
      style={{ '--x': knob?.x ?? 0, '--y': knob?.y ?? 0 }}
      onPointerDown={hold}
      onPointerMove={hold}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {label}
    </div>
  );
}

/** The stick that a drag on the field works, drawn where the drag began. */
export function DraggedStick({ hands }: { hands: Hands }) {
  if (!hands.drag.value) return null;
  const { from, push } = hands.drag.value;
  return (
    <div
      class="touch-stick dragged"
      style={{ left: `${from.x}px`, top: `${from.y}px`, '--x': push.x, '--y': push.y }}
    />
  );
}
