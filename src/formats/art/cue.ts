import { InputError } from '../../core/index.ts';
import type { SheetTag } from '../sheet/model.ts';
import type { SpriteSheet } from '../sheet/sprite-sheet.ts';
import { unknownWord } from '../wording.ts';
import { FACINGS, type Facing, wordsOfTag } from './clips.ts';

/** Which frames of a sprite sheet to play, and how. */
export interface Cue {
  /** Tags inside each other are joined by `/`. The default is all the frames. */
  readonly tag?: string;
  /** Picks `walk-left` for the tag `walk`, or else mirrors `walk-right` or `walk`. */
  readonly facing?: Facing;
  /** The default is what the sheet says. Played once, it rests on its last frame. */
  readonly play?: 'once' | 'loop' | 'pingpong';
}

export interface Cued {
  readonly tag: SheetTag;
  readonly isMirrored: boolean;
}

/** @throws {InputError} if the sheet has no such tag. */
export function findCue(sheet: SpriteSheet, { tag: path, facing, play }: Cue): Cued {
  const faced = (way: Facing) => facing && facedTag(sheet, path?.split('/') ?? [], way);
  const isLeft = facing === 'left';
  const plain = path === undefined ? wholeOf(sheet) : sheet.tag(path.split('/'));
  const isUpright = facing === 'up' || facing === 'down';
  const choices = [
    [facing && faced(facing), false],
    [isUpright && plain, false],
    [faced('right'), isLeft],
    [faced('left'), !isLeft],
    [plain, isLeft],
    [faced('down') ?? faced('up'), false],
  ] as const;
  for (const [tag, isMirrored] of choices) if (tag) return { tag: played(tag, play), isMirrored };
  const known = sheet.tags.map(({ name }) => name);
  throw InputError.at(sheet, unknownWord(path ?? '', 'a tag of this sheet', known));
}

/** The facing is a part of the tag's name, or a tag inside it or round it. */
function facedTag(sheet: SpriteSheet, path: string[], facing: Facing): SheetTag | undefined {
  const [outer, own] = [path.slice(0, -1), path.slice(-1)];
  const words = [...FACINGS].filter(([, meant]) => meant === facing).map(([word]) => word);
  const spell = (name: string) => [wordsOfTag(name).sort(), name.match(/\d+/g)].join();
  const paths = words.flatMap((word) => [
    ...sheet.tags
      .filter(({ name }) => spell(name) === spell(`${own} ${word}`))
      .map(({ name }) => [...outer, name]),
    [...path, word],
    [...outer, word, ...own],
  ]);
  return paths.map((one) => sheet.tag(one)).find(Boolean);
}

function wholeOf({ frames }: SpriteSheet): SheetTag {
  return { name: '', from: 0, to: frames.length - 1, direction: 'forward', repeats: undefined };
}

function played(tag: SheetTag, play: Cue['play']): SheetTag {
  if (!play) return tag;
  const [straight, turning] = tag.direction.endsWith('reverse')
    ? (['reverse', 'pingpong_reverse'] as const)
    : (['forward', 'pingpong'] as const);
  const direction = play === 'pingpong' ? turning : straight;
  return { ...tag, direction, repeats: play === 'once' ? 1 : undefined };
}
