import { length, type Point } from '../math/index.ts';

/** What a mouse, a pen or fingers mean. Points are pixels from the element's top left. */
export interface Gestures {
  /** The mouse is over the element, or has left it. */
  hover(at: Point | undefined): void;
  tap(at: Point): void;
  /** A finger rests on a point, or is lifted again. */
  hold(at: Point | undefined): void;
  /** A right click. */
  back(): void;
  drag(dx: number, dy: number): void;
  zoom(factor: number, about: Point): void;
}

/** How far a press may wander and still be a tap. */
const SLOP = { mouse: 6, finger: 12 };
const HOLD_MS = 500;
const PIXELS_A_WHEEL_LINE = 32;

/** Reads an element's pointer events as gestures, until the signal aborts. */
export function readGestures(element: HTMLElement, on: Gestures, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  let phase: 'tap' | 'hold' | 'drag' = 'tap';
  let holdTimer: ReturnType<typeof setTimeout> | undefined;

  const pointOf = (event: MouseEvent) => pointIn(element, event);

  function enter(next: typeof phase): void {
    clearTimeout(holdTimer);
    if (phase === 'hold') on.hold(undefined);
    phase = next;
  }

  function press(event: PointerEvent): void {
    if (event.button === 2) {
      on.back();
      return;
    }
    const at = pointOf(event);
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, at);
    enter(pressed.size === 1 && event.button === 0 ? 'tap' : 'drag');
    if (phase !== 'tap' || event.pointerType === 'mouse') return;
    holdTimer = setTimeout(() => {
      phase = 'hold';
      on.hold(at);
    }, HOLD_MS);
  }

  function move(event: PointerEvent): void {
    const at = pointOf(event);
    const from = pressed.get(event.pointerId);
    const isMouse = event.pointerType === 'mouse';
    if (!from) {
      if (isMouse) on.hover(at);
      return;
    }

    const slop = isMouse ? SLOP.mouse : SLOP.finger;
    if (phase !== 'drag' && length(at.x - from.x, at.y - from.y) < slop) return;
    enter('drag');
    on.hover(undefined);
    pressed.set(event.pointerId, at);
    on.drag((at.x - from.x) / pressed.size, (at.y - from.y) / pressed.size);

    const other = [...pressed.values()].find((point) => point !== at);
    if (!other) return;
    const spread = (point: Point) => Math.max(1, length(point.x - other.x, point.y - other.y));
    on.zoom(spread(at) / spread(from), { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 });
  }

  function release(event: PointerEvent): void {
    const from = pressed.get(event.pointerId);
    if (!from) return;
    pressed.delete(event.pointerId);
    const isTap = phase === 'tap' && event.type === 'pointerup';
    enter('drag');
    if (isTap) on.tap(from);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_A_WHEEL_LINE);
    // A pinch on a touchpad arrives as a fine wheel with Control held.
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015;
    on.zoom(Math.exp(-pixels * rate), pointOf(event));
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', release, { signal });
  element.addEventListener('pointercancel', release, { signal });
  element.addEventListener('pointerleave', () => on.hover(undefined), { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // Else the click that follows a tap lands on whatever the tap has just opened.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), {
    signal,
  });
  window.addEventListener('blur', () => on.hover(undefined), { signal });
  signal.addEventListener('abort', () => clearTimeout(holdTimer));
}

export function pointIn(element: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = element.getBoundingClientRect();
  // A page may show the game smaller than it is laid out.
  const scale = element.offsetWidth / width;
  return { x: (clientX - left) * scale, y: (clientY - top) * scale };
}
