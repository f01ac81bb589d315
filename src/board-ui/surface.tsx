import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Box, Point } from '../math/index.ts';
import { Bubble, useHost, useMessages } from '../ui/index.ts';
import { MESSAGES } from './messages/index.ts';
import { type BoardSpot, nearest, stepFrom } from './spots.ts';
import { useVenue } from './venue.ts';

const FINGER_PIXELS = 44;
/** A press that strays less than this is still a click. */
const SLOP_PIXELS = 8;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** From the table: why nobody may move now, if so. A board outside a table is a picture. */
export const TableContext = createContext<{ whyNot?: string; position: unknown } | undefined>(
  undefined,
);

interface SurfaceProps {
  /** What is drawn, in the board's own units. */
  readonly box: Box;
  readonly spots: readonly BoardSpot[];
  /** How wide a spot is. Where that is less than a finger, a first tap only points. */
  readonly pitch: number;
  /** Draws the board as SVG. `pointed` is the spot under the pointer or the keys. */
  children(pointed: string | undefined): ComponentChildren;
  /** Acts, or returns a sentence that says why not. */
  onPress(id: string): string | undefined;
  /** Escape or a right click. Returns whether there was anything to back out of. */
  onBack?(): boolean;
  /** For pieces that can be dragged. `start` returns whether there is one to lift. */
  readonly drag?: {
    start(id: string): boolean;
    move(to: Point, over: BoardSpot): void;
    /** Without a spot, the drag was broken off. Like a press, it may refuse. */
    end(id?: string): string | undefined;
  };
}

/** A board as large as its place allows, to be played by mouse, touch, keys or a screen reader. */
export function Surface({ box, spots, pitch, children, onPress, onBack, drag }: SurfaceProps) {
  const t = useMessages(MESSAGES);
  const { input } = useHost();
  const { sound } = useVenue();
  const table = useContext(TableContext);
  const element = useRef<HTMLDivElement>(null);
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const [cursor, setCursor] = useState(() => nearest(spots, centre).id);
  const column = useRef<number>(undefined);
  const [pointed, setPointed] = useState<string>();
  const [preview, setPreview] = useState<{ id: string; position: unknown }>();
  const [rebuff, setRebuff] = useState<{ text: string; anchor: Box; position: unknown }>();
  const press = useRef<{ from: Point; spot: BoardSpot; isDrag?: boolean; isSpent?: boolean }>(
    undefined,
  );
  const previewed = preview?.position === table?.position ? preview?.id : undefined;

  const buttonOf = (id: string) =>
    element.current?.querySelector<HTMLElement>(`[data-spot="${CSS.escape(id)}"]`);
  const focus = (id: string) =>
    buttonOf(id)?.focus({ preventScroll: true, focusVisible: input.peek() === 'keyboard' });
  useLayoutEffect(() => focus(cursor), []);

  function locate({ clientX, clientY }: MouseEvent): Point {
    const { x, y, width } = element.current?.getBoundingClientRect() ?? box;
    const scale = box.width / width;
    return { x: box.x + (clientX - x) * scale, y: box.y + (clientY - y) * scale };
  }

  function refuse(text: string | undefined, id: string): void {
    const anchor = buttonOf(id)?.getBoundingClientRect();
    setRebuff(text && anchor ? { text, anchor, position: table?.position } : undefined);
    if (text) sound('refuse');
  }

  function onPointerDown(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const from = { x: event.clientX, y: event.clientY };
    press.current = { from, spot: nearest(spots, locate(event)) };
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const point = locate(event);
    const over = nearest(spots, point);
    if (event.pointerType !== 'touch') setPointed(over.id);
    const held = press.current;
    if (!held || held.isSpent || event.buttons === 0 || !drag || table?.whyNot) return;
    const strayed = Math.hypot(event.clientX - held.from.x, event.clientY - held.from.y);
    if (!held.isDrag && strayed > SLOP_PIXELS && drag.start(held.spot.id)) {
      held.isDrag = true;
      focus(held.spot.id);
      element.current?.setPointerCapture(event.pointerId);
    }
    if (held.isDrag) drag.move(point, over);
  }

  /** Returns whether something was being dragged. */
  function drop(spot?: BoardSpot): boolean {
    const held = press.current;
    if (!held?.isDrag || held.isSpent) return false;
    held.isSpent = true;
    refuse(drag?.end(spot?.id), (spot ?? held.spot).id);
    return true;
  }

  function onPointerUp(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const { x, y } = locate(event);
    const isOn = x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
    drop(isOn ? nearest(spots, { x, y }) : undefined);
  }

  function onClick(event: MouseEvent): void {
    // Keys and screen readers click a spot's button. A pointer takes the nearest spot.
    const held = event.detail === 0 ? undefined : press.current;
    press.current = undefined;
    const id = held?.spot.id ?? (event.target as HTMLElement).dataset.spot;
    if (id === undefined || held?.isSpent) return;
    focus(id);
    const pixels = (pitch * (element.current?.clientWidth ?? 0)) / box.width;
    const needsAim = held && input.peek() === 'touch' && pixels < FINGER_PIXELS && !drag;
    if (needsAim && !table?.whyNot && previewed !== id) {
      setPreview({ id, position: table?.position });
      setRebuff(undefined);
      return;
    }
    setPreview(undefined);
    refuse(table?.whyNot ?? onPress(id), id);
  }

  function backOut(event: Event): void {
    event.preventDefault();
    setPreview(undefined);
    if (drop() || previewed || onBack?.()) event.stopPropagation();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.repeat) backOut(event);
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    const arrow = ARROWS[event.key];
    const from = spots.find(({ id }) => id === (event.target as HTMLElement).dataset.spot);
    if (!arrow || !from || event.altKey) return;
    event.preventDefault();
    const began = column.current ?? from.x;
    focus(stepFrom(spots, from, began, arrow).id);
    column.current = arrow.y === 0 ? undefined : began;
  }

  const percent = (length: number, of: number) => `${(100 * length) / of}%`;
  const placeOf = ({ x, y }: Point) => ({
    left: percent(x - box.x, box.width),
    top: percent(y - box.y, box.height),
  });
  const aim = spots.find(({ id }) => id === previewed);
  const style = { '--ratio': box.width / box.height, '--pitch': percent(pitch, box.width) };
  const picture = (
    <svg viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} aria-hidden="true">
      {children(table && !table.whyNot ? (previewed ?? pointed) : undefined)}
    </svg>
  );
  if (!table) {
    return (
      <div class="surface" style={style}>
        {picture}
      </div>
    );
  }

  return (
    <div
      {...{ style, onPointerDown, onPointerMove, onPointerUp, onClick, onKeyDown }}
      ref={element}
      class={`surface ${table.whyNot ? '' : 'open'}`}
      role="application"
      aria-label={t('board')}
      onPointerCancel={() => drop()}
      onPointerLeave={() => setPointed(undefined)}
      // On a touch screen this event is a long press, which is no wish to back out.
      onContextMenu={(event) => (event.button === 2 ? backOut(event) : event.preventDefault())}
    >
      {picture}
      {spots.map((spot) => (
        <button
          key={spot.id}
          type="button"
          class="spot"
          data-spot={spot.id}
          aria-label={spot.label}
          tabIndex={spot.id === cursor ? 0 : -1}
          style={placeOf(spot)}
          onFocus={({ currentTarget }) => {
            column.current = undefined;
            setCursor(spot.id);
            if (currentTarget.matches(':focus-visible')) setPointed(spot.id);
          }}
          onBlur={() => setPointed(undefined)}
        />
      ))}
      {aim && (
        <span class="aim" style={{ ...placeOf(aim), '--lean': percent(box.x - aim.x, box.width) }}>
          {t('tapAgain')}
        </span>
      )}
      {rebuff && rebuff.position === table.position && (
        <Bubble key={rebuff} anchor={rebuff.anchor}>
          {rebuff.text}
        </Bubble>
      )}
    </div>
  );
}
