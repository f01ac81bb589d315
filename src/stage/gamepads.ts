import { length, type Point } from '../math/index.ts';

/** A stick at rest is seldom quite in the middle. */
const DEAD_ZONE = 0.2;

/** By their places in the standard layout. */
const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftShoulder: 4,
  rightShoulder: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** A gamepad's button, by its place in the standard layout. */
export type PadButton = keyof typeof BUTTONS;

export interface Pad {
  /** The left stick or the cross. It grows from 0 at the edge of the dead zone to 1. */
  readonly stick: Point;
  readonly rightStick: Point;
  /** From 0 to 1. A trigger has all between. */
  pressure(button: PadButton): number;
}

/** The gamepads that are plugged in, as they are held now. */
export function readPads(): Pad[] {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [padOf(pad)] : []));
  } catch {
    // A frame from another origin may not ask, and a page on plain HTTP may have nobody to ask.
    return [];
  }
}

function padOf({ axes: [x = 0, y = 0, rightX = 0, rightY = 0], buttons }: Gamepad): Pad {
  const pressure = (button: PadButton) => buttons.at(BUTTONS[button])?.value ?? 0;
  const cross = { x: pressure('right') - pressure('left'), y: pressure('down') - pressure('up') };
  return {
    stick: cross.x || cross.y ? cross : pastDeadZone({ x, y }),
    rightStick: pastDeadZone({ x: rightX, y: rightY }),
    pressure,
  };
}

export function pastDeadZone({ x, y }: Point): Point {
  const span = length(x, y);
  if (span <= DEAD_ZONE) return { x: 0, y: 0 };
  const scale = Math.min(1, (span - DEAD_ZONE) / (1 - DEAD_ZONE)) / span;
  return { x: x * scale, y: y * scale };
}
