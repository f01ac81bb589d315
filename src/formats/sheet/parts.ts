import type { Box, Point } from '../../math/index.ts';
import type { Part } from '../tiled/part.ts';
import { DIRECTIONS, type KeyedSlice, type SheetFrame, type SheetTag } from './model.ts';

/** Aseprite's default, for sheets that have no durations. */
const USUAL_MILLISECONDS = 100;

export function readFrame(part: Part): SheetFrame {
  const packed = boxOf(required(part, 'frame'), 0);
  const trim = part.part('spriteSourceSize');
  const trimmed = trim ? boxOf(trim, -Infinity) : { ...packed, x: 0, y: 0 };
  const whole = part.part('sourceSize');
  const isRotated = part.flag('rotated', false);
  const { x, y, width, height } = withoutPadding(packed, trimmed);
  return {
    source: isRotated ? { x, y, width: height, height: width } : { x, y, width, height },
    isRotated,
    offset: { x: trimmed.x, y: trimmed.y },
    size: whole ? sizeOf(whole) : { width, height },
    milliseconds: part.whole('duration', 1, USUAL_MILLISECONDS),
  };
}

/** Aseprite counts its "inner padding" into the packed box, but not into the trimmed one. */
function withoutPadding(packed: Box, { width, height }: Box): Box {
  const padding = (packed.width - width) / 2;
  if (padding <= 0 || !Number.isInteger(padding)) return packed;
  if (packed.height - height !== 2 * padding) return packed;
  return { x: packed.x + padding, y: packed.y + padding, width, height };
}

export function readTag(part: Part, frameCount: number): SheetTag {
  const from = part.whole('from', 0);
  const to = part.whole('to', from);
  if (to >= frameCount) {
    throw part.error(`it ends on frame ${to}, but the frames go from 0 to ${frameCount - 1}`);
  }
  const direction = part.oneOf('direction', DIRECTIONS);
  const repeats = part.optionalCount('repeat') || undefined;
  return { name: part.text('name'), from, to, direction, repeats };
}

export function readSlice(part: Part): KeyedSlice {
  const keys = part.parts('keys').map((key) => {
    const bounds = boxOf(required(key, 'bounds'), -Infinity);
    const pivot = key.part('pivot');
    const slice = pivot ? { bounds, pivot: pointOf(pivot) } : { bounds };
    return { frame: key.whole('frame', 0, 0), slice };
  });
  return { name: part.text('name'), keys: keys.sort((a, b) => a.frame - b.frame) };
}

function required(part: Part, key: string): Part {
  const found = part.part(key);
  if (!found) throw part.error(`"${key}" is missing; it must be a record of x, y, w and h`);
  return found;
}

function pointOf(part: Part): Point {
  return { x: part.number('x'), y: part.number('y') };
}

function sizeOf(part: Part): SheetFrame['size'] {
  return { width: part.whole('w', 0), height: part.whole('h', 0) };
}

function boxOf(part: Part, least: number): Box {
  return { x: part.whole('x', least), y: part.whole('y', least), ...sizeOf(part) };
}
