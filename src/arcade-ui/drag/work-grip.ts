import type { Point } from '../../math/index.ts';
import { readPads, type Stage } from '../../stage/index.ts';
import { pointIn } from '../../stage/internal.ts';
import type { Hands } from '../hands.ts';
import type { Grip } from './grip.ts';

const WAYS: Readonly<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
const PUSHED = 0.6;

/** Lets the mouse, the first finger, a control's keys and any gamepad work a grip. */
export function workGrip(
  grip: Grip,
  { stage, hands, control }: { stage: Stage; hands: Hands; control: string },
  signal: AbortSignal,
): void {
  function act(wish: string): void {
    if (wish === 'press') grip.confirm();
    else if (wish === 'back') grip.cancel();
    else grip.step(WAYS[wish]);
  }

  hands.onKey = (action, isRepeat) => {
    const [name, wish] = action.split('.');
    if (name === control && !(isRepeat && wish === 'press')) act(wish);
    return action === 'back' && grip.cancel();
  };
  signal.addEventListener('abort', () => (hands.onKey = undefined));

  let before = padWishes();
  let wasInMenu = false;
  stage.onFrame(() => {
    const now = padWishes();
    const isInMenu = document.querySelector('dialog[open]') !== null;
    // The press that closes a menu is not meant for the game.
    if (!isInMenu && !wasInMenu) for (const wish of now) if (!before.includes(wish)) act(wish);
    [before, wasInMenu] = [now, isInMenu];
  }, signal);

  hearPointer(grip, stage, signal);
}

function hearPointer(grip: Grip, { element, camera }: Stage, signal: AbortSignal): void {
  function follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const at = camera.toWorld(pointIn(element, event));
    grip.move(at);
    if (event.type === 'pointerup') grip.release();
    else if (event.type === 'pointercancel' || event.button === 2) grip.cancel();
    else if (event.type === 'pointerdown' && event.button === 0) grip.press(at);
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    element.addEventListener(type, follow, { signal });
  window.addEventListener('blur', () => grip.cancel(), { signal });
}

function padWishes(): string[] {
  return readPads().flatMap((pad) => [
    ...Object.keys(WAYS).filter(
      (name) => pad.stick.x * WAYS[name].x + pad.stick.y * WAYS[name].y > PUSHED,
    ),
    ...(pad.pressure('south') > PUSHED ? ['press'] : []),
    ...(pad.pressure('east') > PUSHED ? ['back'] : []),
  ]);
}
