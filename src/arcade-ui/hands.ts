import { signal as createSignal, type Signal } from '@preact/signals';
import type { Input } from '../arcade/index.ts';
import { isMomentary, kindOf, type Reading } from '../arcade/internal.ts';
import { contains, length, type Point } from '../math/index.ts';
import { Keys, readPads } from '../stage/index.ts';
import { type Pad, pastDeadZone, pointIn } from '../stage/internal.ts';
import { liveBindingsOf } from '../ui/index.ts';
import { type Bound, dragsStick } from './bindings.ts';
import type { Venue } from './venue.ts';

/** The frame's own actions. */
export type Wish = 'pause' | 'rewind';

const HALF_PRESSED = 0.4;
/** A drag of so many pixels is a full push of a stick. */
const FULL_DRAG = 50;

/** Reads a game's controls from keys, gamepads, the pointer and the controls on the screen. */
export class Hands {
  /** Written by the sticks and buttons on a touch screen, by their controls' names. */
  readonly touched = new Map<string, Point | true>();
  /** Hears each key first, by its action, and its repeats too. It keeps one by answering `true`. */
  onKey: ((action: string, isRepeat: boolean) => boolean) | undefined;
  /** Where a drag that works a stick began, and how far it pushes. */
  readonly drag: Signal<{ readonly from: Point; readonly push: Point } | undefined> =
    createSignal(undefined);
  readonly #venue: Venue;
  readonly #keys: Keys<string>;
  /** Pressed since the last `read`, though perhaps let go again. */
  readonly #tapped = new Set<string>();
  /** A panel's, of which each tick takes one. */
  #orders: Input[] = [];
  readonly #pointers = new Map<number, Point & { isDown: boolean; from: Point }>();

  constructor(venue: Venue, onWish: (wish: Wish) => void, signal: AbortSignal) {
    const onPress = (action: string, isRepeat: boolean) => {
      if (this.onKey?.(action, isRepeat) || isRepeat) return;
      if (action === 'rewind') onWish(action);
      else if (action === 'pause' || action === 'back') onWish('pause');
      else this.#tapped.add(action);
    };
    this.#venue = venue;
    this.#keys = new Keys(liveBindingsOf(venue.keymap, venue.host.settings), onPress, signal);
    const begin = ({ code, target, repeat }: KeyboardEvent) => {
      if (target === venue.stage.element && !repeat && (code === 'Space' || code === 'Enter'))
        this.tap('');
    };
    window.addEventListener('keydown', begin, { signal });
    this.#hearPointers(venue.stage.element, signal);
  }

  /** A press on the screen counts at the next `read`, however short it is. */
  tap(control: string): void {
    this.#tapped.add(`${control}.press`);
  }

  order(control: string, value: Reading): void {
    if (!isMomentary(kindOf(this.#venue.game.controls, control)))
      throw new TypeError(`"${control}" is held and cannot be ordered. Make it a 'choice'.`);
    this.#orders.push({ [control]: value });
  }

  /** Whether a button has gone down since the last `read`. */
  isTapped({ name, touch }: Bound): boolean {
    return this.#tapped.has(`${name}.press`) || (touch === 'anywhere' && this.#tapped.has('field'));
  }

  /** Whether any control is being worked. A mouse that only hovers is not. */
  isWorked(): boolean {
    const pads = readPads();
    const isHeld = (one: Bound) => one.kind !== 'pointer' && isOffRest(this.#heldOf(one, pads));
    return this.#tapped.size + this.#orders.length > 0 || this.#venue.bound.some(isHeld);
  }

  /** Lets go of the presses that were meant for an earlier moment. */
  forget(): void {
    this.#orders = [];
    this.#tapped.clear();
  }

  read(): Input {
    const pads = readPads();
    const { bound } = this.#venue;
    const held = bound
      .filter(({ kind }) => kind !== 'pointer' && !isMomentary(kind))
      .map((one) => [one, this.#heldOf(one, pads)] as const);
    const steers = held.some(([{ kind }, value]) => kind !== 'button' && isOffRest(value));
    // A mouse that is left lying would pull against the keys.
    for (const [id, { isDown }] of this.#pointers) if (steers && !isDown) this.#pointers.delete(id);
    const pointed = bound
      .filter(({ kind }) => kind === 'pointer')
      .map((one) => [one, this.#pointOf(one)] as const);

    this.#tapped.clear();
    const readings = [...held, ...pointed].map(([{ name }, value]) => [name, value]);
    return { ...Object.fromEntries(readings), ...this.#orders.shift() };
  }

  #heldOf(
    { name, kind, keys, pad, padStick, padButtons, touch }: Bound,
    all: readonly Pad[],
  ): Reading {
    const pads = pad === undefined ? all : all.slice(pad, pad + 1);
    const key = (direction: string) =>
      direction in keys &&
      (this.#keys.isHeld(`${name}.${direction}`) || this.#tapped.has(`${name}.${direction}`));
    const touched = this.touched.get(name);
    if (kind === 'drop' && pads.some((one) => one.pressure('south') > HALF_PRESSED)) return true;
    if (kind === 'button') {
      const isOnField =
        this.#tapped.has('field') || [...this.#pointers.values()].some(({ isDown }) => isDown);
      const isOnPad = pads.some((one) =>
        padButtons.some((button) => one.pressure(button) > HALF_PRESSED),
      );
      return key('press') || touched === true || isOnPad || (touch === 'anywhere' && isOnField);
    }
    const byKeys = { x: +key('right') - +key('left'), y: +key('down') - +key('up') };
    const sticks = [
      byKeys,
      ...pads.map((one) => (padStick === 'right' ? one.rightStick : one.stick)),
      ...(typeof touched === 'object' ? [touched] : []),
      ...(kind === 'stick' && padStick !== 'right' ? this.#drags() : []),
    ];
    const stick = sticks.find(isOffRest) ?? byKeys;
    return kind === 'stick' ? stick : stick['up' in keys ? 'y' : 'x'];
  }

  #drags(): Point[] {
    if (!dragsStick(this.#venue.bound)) return [];
    return [...this.#pointers.values()]
      .filter(({ isDown }) => isDown)
      .map(({ x, y, from }) =>
        pastDeadZone({ x: (x - from.x) / FULL_DRAG, y: (y - from.y) / FULL_DRAG }),
      );
  }

  #pointOf({ area }: Bound): Point | null {
    const places = [...this.#pointers.values()].map((at) => this.#venue.stage.camera.toWorld(at));
    return places.findLast(({ x, y }) => !area || contains(area, x, y)) ?? null;
  }

  #hearPointers(element: HTMLElement, signal: AbortSignal): void {
    const follow = (event: PointerEvent) => {
      const { type, pointerId, pointerType, buttons } = event;
      const isDown = (buttons & 1) === 1;
      if (isDown && type === 'pointerdown') this.#tapped.add('field');
      const isGone = type === 'pointercancel' || (!isDown && pointerType !== 'mouse');
      const [at, before] = [pointIn(element, event), this.#pointers.get(pointerId)];
      const from = before?.isDown ? before.from : at;
      if (isGone) this.#pointers.delete(pointerId);
      else this.#pointers.set(pointerId, { ...at, isDown, from });
      const [push] = this.#drags();
      this.drag.value = isDown && push && isOffRest(push) ? { from, push } : undefined;
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      element.addEventListener(type, follow, { signal });
    }
    // Else a button that is let go over the bar would stay down.
    element.addEventListener(
      'pointerdown',
      ({ pointerId }) => element.setPointerCapture(pointerId),
      { signal },
    );
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    window.addEventListener('blur', () => this.#pointers.clear(), { signal });
  }
}

function isOffRest(value: Reading): boolean {
  const isPoint = typeof value === 'object' && value && 'x' in value;
  return isPoint ? length(value.x, value.y) > 0 : Boolean(value);
}
