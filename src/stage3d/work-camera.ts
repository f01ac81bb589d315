import { Keys, readPads, type Stage } from '../stage/index.ts';
import type { CameraRig } from './camera-rig.ts';

const KEYS = {
  ...{ left: ['KeyJ'], right: ['KeyL'], up: ['KeyI'], down: ['KeyK'] },
  ...{ nearer: ['KeyU'], further: ['KeyO'], free: ['KeyC'] },
};
const RADIANS_A_SECOND = 2;
const RADIANS_A_PIXEL = 0.007;

/** Lets the player free a camera and move it. What steers the game still reaches the game. */
export function workCamera(
  rig: CameraRig,
  stage: Stage,
  canvas: HTMLElement,
  signal: AbortSignal,
): void {
  function onPress(action: string, isRepeat: boolean): void {
    if (action === 'free' && !isRepeat) rig.isFree.value = !rig.isFree.value;
  }
  const keys = new Keys(() => KEYS, onPress, signal);
  stage.onFrame((seconds) => {
    const turn = RADIANS_A_SECOND * Math.min(seconds, 0.1);
    const byKeys = { x: keys.axis('left', 'right'), y: keys.axis('up', 'down') };
    for (const { x, y } of [byKeys, ...readPads().map((pad) => pad.rightStick)])
      if (x || y) rig.swing(-x * turn, (y * turn) / 2);
    const further = keys.axis('nearer', 'further');
    if (further) rig.swing(0, 0, 2 ** ((further * turn) / 2));
  }, signal);

  function zoom(event: WheelEvent): void {
    event.preventDefault();
    rig.swing(0, 0, 1.1 ** Math.sign(event.deltaY));
  }
  canvas.addEventListener('wheel', zoom, { signal, passive: false });
  hearDrags(rig, canvas, signal);
}

/** A mouse steers with its first button, and a finger does until the camera is free. */
function hearDrags(rig: CameraRig, canvas: HTMLElement, signal: AbortSignal): void {
  const held = new Map<number, PointerEvent>();
  const apart = (a: PointerEvent, b: PointerEvent) =>
    Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));

  function hear(event: PointerEvent): void {
    const { type, pointerId, pointerType, button, clientX, clientY } = event;
    const before = held.get(pointerId);
    const isMeant = pointerType === 'mouse' ? button !== 0 : rig.isFree.value;
    if (!before && !(type === 'pointerdown' && isMeant)) return;
    event.stopPropagation();
    if (!before) canvas.setPointerCapture(pointerId);
    held.set(pointerId, event);
    if (type === 'pointerup' || type === 'pointercancel') held.delete(pointerId);
    if (!before || type !== 'pointermove') return;

    const other = [...held.values()].find((one) => one !== event);
    const [across, down] = [clientX - before.clientX, clientY - before.clientY];
    if (other) rig.swing(0, 0, apart(before, other) / apart(event, other));
    else rig.swing(-across * RADIANS_A_PIXEL, down * RADIANS_A_PIXEL);
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    canvas.addEventListener(type, hear, { signal });
}
