import { useContext } from 'preact/hooks';
import type { Glyph } from '../../formats/internal.ts';
import { DecorContext } from '../theme/decor.ts';
import { pixelated } from './pixelate.ts';

/** Outlines on a 24 × 24 grid, filled by the even-odd rule. */
const SHAPES: Record<Glyph, string> = {
  play: 'M7 4.5 20 12 7 19.5Z',
  pause: 'M6 4.5h4v15H6ZM14 4.5h4v15h-4Z',
  fast: 'M3 6l9 6-9 6ZM12.5 6l9 6-9 6Z',
  menu: 'M4 5h16v2.4H4ZM4 10.8h16v2.4H4ZM4 16.6h16V19H4Z',
  close: 'M7 4.5 12 9.5l5-5L19.5 7l-5 5 5 5-2.5 2.5-5-5-5 5L4.5 17l5-5-5-5Z',
  plus: 'M10.2 4h3.6v6.2H20v3.6h-6.2V20h-3.6v-6.2H4v-3.6h6.2Z',
  check: 'M3.5 13 6 10.5l3.5 3.5L18 5l2.5 2.5-11 11.5Z',
  back: 'M3 12l9-7.5V9.5h9v5h-9v5Z',
  next: 'M21 12l-9-7.5V9.5H3v5h9v5Z',
  up: 'M12 3l8 9h-5v8H9v-8H4Z',
  down: 'M4 7h16l-8 12Z',
  book: 'M2.5 5c3-1 6-.8 8.3.8v14C8.5 18.3 5.5 18 2.5 19ZM21.5 5c-3-1-6-.8-8.3.8v14c2.3-1.5 5.3-1.8 8.3-.8Z',
  eye: 'M1.5 12C4 7.5 7.5 5.2 12 5.2s8 2.3 10.5 6.8C20 16.5 16.5 18.8 12 18.8S4 16.5 1.5 12ZM12 7.6a4.4 4.4 0 1 0 .01 0ZM12 10.6a1.4 1.4 0 1 0 .01 0Z',
  flag: 'M5 2.5h2V4h13l-3.5 4.5L20 13H7v8.5H5Z',
  bag: 'M4 9h16l1 12H3ZM7.5 7a4.5 4.5 0 0 1 9 0h-2a2.5 2.5 0 0 0-5 0Z',
  retry: 'M12 4a8 8 0 1 0 7.8 9.8l-3.4-.8A4.5 4.5 0 1 1 15 8.7L13 11h8V3l-3.4 3.2A8 8 0 0 0 12 4Z',
  save: 'M10 3h4v7h4l-6 6-6-6h4ZM4 18.5h16V21H4Z',
  map: 'M3 6l5-2v14l-5 2ZM10.5 4.2l3 1.6v14l-3-1.6ZM16 6l5-2v14l-5 2Z',
  gear: 'M10.3 2.5h3.4l.5 2.7 1.6.7 2.2-1.6 2.4 2.4-1.6 2.2.6 1.4 2.6.5v3l-2.7.5-.6 1.4 1.5 2.2-2.3 2.3-2.2-1.5-1.5.6-.5 2.7h-3.4l-.5-2.7-1.5-.6-2.2 1.5-2.3-2.3 1.5-2.2-.6-1.4-2.7-.5v-3l2.6-.5.6-1.4-1.6-2.2L6 4.3l2.2 1.6 1.6-.7ZM12 8.3a3.9 3.9 0 1 0 .01 0Z',
  sound:
    'M3 9h4l5-4.5v15L7 15H3ZM16.5 7a7 7 0 0 1 0 10l-1-1a8 8 0 0 0 0-8ZM19.5 4.5a11 11 0 0 1 0 15l-.5-.5a14 14 0 0 0 0-14Z',
  muted:
    'M2 9h4l5-4.5v15L6 15H2ZM15.5 8.5 18 11l2.5-2.5 1 1L19 12l2.5 2.5-1 1L18 13l-2.5 2.5-1-1L17 12l-2.5-2.5Z',
  lock: 'M5 11h2V8a5 5 0 0 1 10 0v3h2v10H5ZM9.5 11h5V8a2.5 2.5 0 0 0-5 0ZM10.5 14v4h3v-4Z',
  star: 'M12 2l3.1 6.3 6.9 1-5 4.9 1.2 6.9L12 17.8l-6.2 3.3L7 14.2 2 9.3l6.9-1Z',
  sword: 'M21 3l-.5 4L11 16l2 2-1.2 1.2-2.6-2.6L5 21l-2-2 4.4-4.2-2.6-2.6L6 11l2 2 9-9.5Z',
  range: 'M12 2.5a9.5 9.5 0 1 0 .01 0ZM12 4.5a7.5 7.5 0 1 0 .01 0ZM12 9.8a2.2 2.2 0 1 0 .01 0Z',
  clock: 'M6 3h12v3l-4.5 6 4.5 6v3H6v-3l4.5-6L6 6Z',
  blast:
    'M12 2l2.2 6L20 5l-2.5 5.5L22 13l-5.5 1.5L18 21l-5.5-3.5L8 22l-.5-6L2 14.5l5-3.5-2.5-6L10 7.5Z',
  snow: 'M11.6 2h.8v9.3l8-4.6.4.7-8 4.6 8 4.6-.4.7-8-4.6V22h-.8v-9.3l-8 4.6-.4-.7 8-4.6-8-4.6.4-.7 8 4.6Z',
  share:
    'M17.5 2.5a3.2 3.2 0 1 1-2.2 5.5L9.7 11.2v1.6l5.6 3.2a3.2 3.2 0 1 1-.9 1.6l-5.6-3.3a3.2 3.2 0 1 1 0-4.6l5.6-3.3a3.2 3.2 0 0 1 3.1-3.9Z',
  copy: 'M9.5 8.5H20V21H9.5ZM4 3h11v2.5H6.5v11H4Z',
  undo: 'M2.5 9.5 10 3.5v4h4a6.5 6.5 0 0 1 0 13H9V17h5a2.8 2.8 0 0 0 0-5.5h-4v4Z',
  redo: 'M21.5 9.5 14 3.5v4h-4a6.5 6.5 0 0 0 0 13h5V17h-5a2.8 2.8 0 0 1 0-5.5h4v4Z',
  bulb: 'M12 2a6.8 6.8 0 0 1 4.2 12.1c-.8.7-1.2 1.4-1.2 2.4H9c0-1-.4-1.7-1.2-2.4A6.8 6.8 0 0 1 12 2ZM9.3 19.3h5.4V21l-1.2 1h-3l-1.2-1Z',
  heart: 'M12 21 4 13a5.2 5.2 0 0 1 8-6.6A5.2 5.2 0 0 1 20 13Z',
  shield: 'M12 2.5l8 2.7v6.3c0 4.6-3.2 8.2-8 10-4.8-1.8-8-5.4-8-10V5.2Z',
  drop: 'M12 2.5c3.5 4.6 6.5 8.2 6.5 12a6.5 6.5 0 0 1-13 0c0-3.8 3-7.4 6.5-12Z',
  bolt: 'M14.5 2 5 13.5h5.5L9 22l10-12h-6Z',
  people:
    'M8.5 4a3.5 3.5 0 1 0 .01 0ZM2 20a6.5 7 0 0 1 13 0ZM17.5 6.5a2.5 2.5 0 1 0 .01 0ZM17.5 20c0-2.5-.5-4.5-2-6.2 3.5-1 6.5 1.7 6.5 6.2Z',
  chart: 'M3.5 13h3.5v7.5H3.5ZM10.3 4h3.5v16.5h-3.5ZM17 9h3.5v11.5H17Z',
  rewind: 'M21 6l-9 6 9 6ZM11.5 6l-9 6 9 6Z',
  first: 'M4 5h2.8v14H4ZM20 5v14L9.5 12Z',
  last: 'M17.2 5H20v14h-2.8ZM4 5v14l10.5-7Z',
  previous: 'M17 4.5 4 12l13 7.5Z',
};

/** The icons that the theme has. */
export type IconName = Glyph;

/** A small picture in the colour of the text. It is decoration: name its control in words. */
export function Icon({ name }: { name: IconName }) {
  const { glyphs, isCrisp } = useContext(DecorContext);
  if (glyphs.has(name)) return <img class="icon" src={glyphs.get(name)} alt="" />;
  const shape = isCrisp ? pixelated(SHAPES[name]) : SHAPES[name];
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path class="icon-outline" d={shape} />
      <path d={shape} />
    </svg>
  );
}
