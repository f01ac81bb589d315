import { useContext, useRef, useState } from 'preact/hooks';
import type { Box, Point } from '../../math/index.ts';
import type { Camera } from '../../stage/index.ts';
import { useLifetime, useMessages } from '../../ui/index.ts';
import { BackstageContext } from '../panel.tsx';
import { useWords } from '../words.ts';
import type { Deed, Grip } from './grip.ts';
import { MESSAGES } from './messages.ts';
import type { DragLook, DropSpot } from './model.ts';
import { workGrip } from './work-grip.ts';

/** What a scene's drawing and its panel share. Behind the title there is no panel. */
export interface Table {
  readonly grip: Grip;
  onDeed?(deed: Deed): void;
  room?(): Box;
}

interface News {
  /** Tells one piece of news from the next, which may have the same words. */
  readonly count: number;
  readonly text: string;
  /** Where on the screen it is shown, if it is a refusal. */
  readonly at?: Point;
}

/** Hands a grip's drops to the rules, and shows and announces what it does. */
export function DragPanel<World, Level>({
  look,
  table,
}: {
  look: DragLook<World, Level>;
  table: Table;
}) {
  const backstage = useContext(BackstageContext);
  if (!backstage) throw new Error("Drag and drop has to be in a look's Panel.");
  const { venue, showing, hands } = backstage;
  const { stage } = venue;
  const control = venue.bound.find(({ kind }) => kind === 'drop')?.name;
  if (!control) throw new TypeError(`Drag and drop needs a control such as drop: 'drop'.`);
  const [{ t }, say] = [useWords(venue), useMessages(MESSAGES)];
  const [news, setNews] = useState<News>({ count: 0, text: '' });
  const [room, mark] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const { grip } = table;

  table.onDeed = (deed) => {
    // The frame only ever hands a look the worlds of its own game.
    const world = showing.play.match.state.world as World;
    const tell = (text: string, at?: Point) =>
      setNews(({ count }) => ({ count: count + 1, text, at }));
    const itemOf = (id: number) => look.nameOfItem(id, world, t);
    if (deed.kind === 'dropped') {
      const { drop } = deed;
      const refusal = look.refusal(drop, world, t);
      const target = grip.layout.targets.find(({ id }) => id === drop.target);
      if (refusal) tell(refusal, target && stage.camera.toScreen(target));
      else tell(say('placed', { item: itemOf(drop.item) }));
      hands?.order(control, drop);
      return;
    }
    const item = itemOf(deed.kind === 'atTarget' ? (grip.held?.id ?? 0) : deed.id);
    const target = deed.kind === 'atTarget' ? look.nameOfTarget(deed.id, world, t) : '';
    tell(say(deed.kind, { item, target }));
    venue.sound(deed.kind === 'lifted' || deed.kind === 'returned' ? deed.kind : 'cursor');
  };

  useLifetime(
    (signal) => {
      table.room = () => inWorld(room.current?.getBoundingClientRect(), stage.camera);
      if (hands) workGrip(grip, { stage, hands, control }, signal);
      stage.onFrame(() => mark.current && frame(mark.current, grip.marked, stage.camera), signal);
    },
    [table, hands],
  );

  const { count, text, at } = news;
  return (
    <>
      <div ref={room} class={`drag-room ${hands ? '' : 'watched'}`} />
      <div ref={mark} class="drag-mark" hidden />
      {at && (
        <p
          key={count}
          class="note drag-refusal"
          style={{ '--x': `${at.x}px`, '--y': `${at.y}px` }}
          aria-hidden="true"
        >
          {text}
        </p>
      )}
      <p class="unseen drag-news" role="status">
        <span key={count}>{text}</span>
      </p>
    </>
  );
}

function inWorld(box: Box | undefined, camera: Camera): Box {
  if (!box?.width || !box.height) return camera.view;
  return {
    ...camera.toWorld(box),
    width: box.width / camera.zoom,
    height: box.height / camera.zoom,
  };
}

function frame(element: HTMLElement, spot: DropSpot | undefined, camera: Camera): void {
  element.hidden = !spot;
  if (!spot) return;
  const { x, y } = camera.toScreen(spot);
  const [width, height] = [spot.width * camera.zoom, spot.height * camera.zoom];
  element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
}
