import type { Shape, TextShape, Tileset } from './model.ts';
import type { Part } from './part.ts';
import { MOST_GID, tileOf } from './tile-of.ts';

/** The shape that an object gives itself, if any. Its gid counts in `tilesets`. */
export function readShape(object: Part, tilesets: readonly Tileset[]): Shape | undefined {
  const gid = object.whole('gid', 0, 0);
  if (gid !== 0) {
    const tile = gid <= MOST_GID ? tileOf(tilesets, gid) : undefined;
    if (!tile) throw object.error(`its tile (gid ${gid}) is in none of the tilesets`);
    return { kind: 'tile', tile };
  }
  for (const kind of ['ellipse', 'capsule', 'point'] as const) {
    if (object.flag(kind, false)) return { kind };
  }
  for (const kind of ['polygon', 'polyline'] as const) {
    if (!object.has(kind)) continue;
    const points = object.parts(kind).map((at) => ({ x: at.number('x'), y: at.number('y') }));
    return { kind, points };
  }
  const text = object.part('text');
  return text && readText(text);
}

function readText(text: Part): TextShape {
  return {
    kind: 'text',
    text: text.text('text', ''),
    fontFamily: text.text('fontfamily', 'sans-serif'),
    pixelSize: text.number('pixelsize', 16),
    colour: text.colour('color') ?? '#000000',
    wrap: text.flag('wrap', false),
    bold: text.flag('bold', false),
    italic: text.flag('italic', false),
    underline: text.flag('underline', false),
    strikeout: text.flag('strikeout', false),
    kerning: text.flag('kerning', true),
    horizontalAlign: text.oneOf('halign', ['left', 'center', 'right', 'justify']),
    verticalAlign: text.oneOf('valign', ['top', 'center', 'bottom']),
  };
}
