import { clamp, length, type Point } from '../math/index.ts';

/** An item let go over a target. Both are the game's own numbers, from 0. */
export interface Drop {
  readonly item: number;
  readonly target: number;
}

/** What the rules read of each kind of control. */
interface Readings {
  button: boolean;
  /** From -1 to 1. */
  axis: number;
  /** 1 long at most. */
  stick: Point;
  /** A place in the world, while the player steers by mouse or finger. */
  pointer: Point | null;
  /** Which of some options has been picked, from 0. It lasts for one tick. */
  choice: number | null;
  /** It lasts for one tick. The dragging that led to it is the look's affair. */
  drop: Drop | null;
}

export type Kind = keyof Readings;
export type Reading = Readings[Kind];

/** A game's controls by their names, such as `{ turn: 'axis', fire: 'button' }`. */
export type Controls = Readonly<Record<string, Kind>>;

/** How each of a game's controls is held, by its name. */
export type Input<Of extends Controls = Controls> = { [Name in keyof Of]: Readings[Of[Name]] };

/** The controls that have changed, such as `{"turn": -1}` or `{"aim": {"x": 40, "y": 75}}`. */
export type Command = Readonly<Record<string, Reading>>;

/** A thumb is never still, so a stick has only so many steps each way, and a replay stays small. */
const STEPS = 8;

const EXPECTED: Record<Kind, string> = {
  button: 'true or false',
  axis: 'a number from -1 to 1',
  stick: 'an x and a y from -1 to 1',
  pointer: 'an x and a y, or null',
  choice: 'a whole number from 0, or null',
  drop: 'an item and a target, each a whole number from 0, or null',
};

/** It is an order and is not held, so it comes to rest by itself after a tick. */
export const isMomentary = (kind: Kind) => kind === 'choice' || kind === 'drop';

export function checkControls(controls: Controls): void {
  for (const [name, kind] of Object.entries(controls)) {
    if (Object.hasOwn(EXPECTED, kind)) continue;
    throw new TypeError(
      `The control "${name}" is a "${kind}"; use one of ${Object.keys(EXPECTED).join(', ')}.`,
    );
  }
}

export function atRest(controls: Controls): Input {
  const rest = (kind: Kind) =>
    ({ button: false, axis: 0, stick: { x: 0, y: 0 }, pointer: null, choice: null, drop: null })[
      kind
    ];
  return Object.fromEntries(Object.entries(controls).map(([name, kind]) => [name, rest(kind)]));
}

/** The command that takes the controls from how they are held to how they are wanted. Those left out come to rest. */
export function commandFor(
  controls: Controls,
  held: Input,
  wanted: Partial<Input>,
): Command | undefined {
  const command: Record<string, Reading> = {};
  const rest = atRest(controls);
  for (const name of Object.keys({ ...controls, ...wanted })) {
    const value = rounded(kindOf(controls, name), wanted[name] ?? rest[name]);
    if ([value, ...Object.values(Object(value))].some(Number.isNaN))
      throw new RangeError(`A bot wants NaN for "${name}". Look for a division by zero in it.`);
    if (JSON.stringify(value) !== JSON.stringify(held[name])) command[name] = value;
  }
  return Object.keys(command).length > 0 ? parseCommand(controls, command) : undefined;
}

export function parseCommand(controls: Controls, input: unknown): Command {
  if (typeof input !== 'object' || input === null || Object.keys(input).length === 0) {
    throw new TypeError(`a command sets some of the controls ${Object.keys(controls).join(', ')}`);
  }
  const entries = Object.entries(input).map(([name, value]) => {
    const kind = kindOf(controls, name);
    const reading = readingOf(kind, value);
    if (reading === undefined) throw new TypeError(`the control "${name}" takes ${EXPECTED[kind]}`);
    return [name, reading];
  });
  return Object.fromEntries(entries);
}

export function kindOf(controls: Controls, name: string): Kind {
  if (Object.hasOwn(controls, name)) return controls[name];
  throw new TypeError(
    `"${name}" is not a control; use one of ${Object.keys(controls).join(', ')}, or add it to "controls"`,
  );
}

function readingOf(kind: Kind, value: unknown): Reading | undefined {
  const most = kind === 'pointer' ? 1e9 : 1;
  // Adding 0 turns -0, which JSON would lose, into 0.
  const numberOf = (part: unknown) =>
    typeof part === 'number' && Math.abs(part) <= most ? part + 0 : undefined;
  if (kind === 'button') return typeof value === 'boolean' ? value : undefined;
  if (kind === 'axis') return numberOf(value);
  if (value === null) return kind === 'stick' ? undefined : null;
  if (kind === 'choice') return indexOf(value);
  if (kind === 'drop') {
    const [item, target] = [indexOf(Object(value).item), indexOf(Object(value).target)];
    return item === undefined || target === undefined ? undefined : { item, target };
  }
  const [x, y] = [numberOf(Object(value).x), numberOf(Object(value).y)];
  if (x === undefined || y === undefined) return undefined;
  return kind === 'stick' ? shortened({ x, y }) : { x, y };
}

function indexOf(value: unknown): number | undefined {
  return Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) + 0 : undefined;
}

/** A stick is no faster aslant. Hundredths are short to write down. */
function shortened(stick: Point): Point {
  const span = length(stick.x, stick.y);
  const cut = (part: number) => Math.trunc((100 * part) / span) / 100 + 0;
  return span > 1 ? { x: cut(stick.x), y: cut(stick.y) } : stick;
}

function rounded(kind: Kind, value: Reading): Reading {
  const step = (part: number) => Math.round(clamp(part, -1, 1) * STEPS) / STEPS;
  if (isMomentary(kind)) return value;
  if (typeof value === 'number') return step(value);
  if (typeof value === 'boolean' || value === null || 'item' in value) return value;
  if (kind === 'pointer') return { x: Math.round(value.x), y: Math.round(value.y) };
  const span = Math.max(1, length(value.x, value.y));
  return shortened({ x: step(value.x / span), y: step(value.y / span) });
}
