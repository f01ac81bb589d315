import { foldName } from '../fold-name.ts';
import { Animation } from '../sheet/animation.ts';
import type { SheetTag } from '../sheet/model.ts';
import type { SpriteSheet } from '../sheet/sprite-sheet.ts';

export const ACTIONS = ['idle', 'walk', 'attack', 'hurt', 'die'] as const;

/** What a figure does, as the tags of its sprite sheet name it. */
export type FigureAction = (typeof ACTIONS)[number];

/** Which way a figure looks. */
export type Facing = 'left' | 'right' | 'up' | 'down';

export const FACINGS = new Map<string, Facing>([
  ...(['left', 'right', 'up', 'down'] as const).map((facing) => [facing, facing] as const),
  ['west', 'left'],
  ['east', 'right'],
  ['side', 'right'],
  ['north', 'up'],
  ['back', 'up'],
  ['south', 'down'],
  ['front', 'down'],
]);

/** The words that tags are made of. */
export const TAG_WORDS: readonly string[] = [...ACTIONS, ...FACINGS.keys()];

/** Which way a figure is turned. One that faces up or down still leans to a side. */
export interface FigureHeading {
  readonly isLeft: boolean;
  readonly upright?: 'up' | 'down';
}

/** The frames of one action. */
export interface Clip {
  /** How long it lasts if it is played once, with its repeats. */
  readonly seconds: number;
  /** It loops, unless its tag has repeats. */
  frameAt(seconds: number): number;
}

export interface FacedClip {
  readonly clip: Clip;
  readonly isMirrored: boolean;
}

/**
 * What a figure's sheet has for each action and facing. A tag says both, as in `walk-left` or
 * `WalkLeft`, or lies inside a tag that says the other. Without tags, the frames' names say them.
 */
export class Clips {
  readonly #byKey = new Map<string, Clip>();
  readonly #whole: Clip;

  constructor(sheet: SpriteSheet) {
    for (const tag of sheet.tags) {
      const own = meaningOf(tag.name);
      if (!own.action && !own.facing) continue;
      const outer = sheet.tags.filter(({ from, to }) => from <= tag.from && tag.to <= to);
      const key = keyOf(meaningOf([tag, ...outer].map(({ name }) => name).join(' ')));
      // A tag that only groups others is not played.
      const groups = sheet.tags.some((inner) => narrows(inner, tag, own));
      if (!groups && !this.#byKey.has(key)) this.#byKey.set(key, clipOfTag(sheet, tag));
    }
    if (sheet.tags.length === 0) this.#addByNames(sheet);
    this.#whole = this.#byKey.values().next().value ?? clipOfTag(sheet, sheet.tags.at(0));
  }

  /** The clip for an action, in the nearest facing that it has. */
  find(action: FigureAction, { isLeft, upright }: FigureHeading): FacedClip | undefined {
    const get = (facing = '') => this.#byKey.get(`${action} ${facing}`);
    const exact = (upright && get(upright)) ?? get(isLeft ? 'left' : 'right');
    if (exact) return { clip: exact, isMirrored: false };
    const opposite = get(isLeft ? 'right' : 'left');
    if (opposite) return { clip: opposite, isMirrored: true };
    const plain = get();
    if (plain) return { clip: plain, isMirrored: isLeft };
    const any = get('down') ?? get('up');
    return any && { clip: any, isMirrored: false };
  }

  /** Like `find`, but for an action that the sheet lacks it idles, walks, or shows what it has. */
  nearest(action: FigureAction, heading: FigureHeading): FacedClip {
    return (
      this.find(action, heading) ??
      this.find('idle', heading) ??
      this.find('walk', heading) ?? { clip: this.#whole, isMirrored: heading.isLeft }
    );
  }

  /** TexturePacker has no tags, but keeps the names of the files, such as `walk-10.png`. */
  #addByNames({ frames, frameNames }: SpriteSheet): void {
    const numberOf = (frame: number) => Number(/(\d+)\D*$/.exec(frameNames[frame])?.[1] ?? 0);
    const runs = new Map<string, number[]>();
    for (const [frame, name] of frameNames.entries()) {
      const meaning = meaningOf(name);
      if (!meaning.action) continue;
      const run = runs.get(keyOf(meaning)) ?? [];
      runs.set(keyOf(meaning), run);
      run.push(frame);
    }
    for (const [key, run] of runs) {
      run.sort((a, b) => numberOf(a) - numberOf(b));
      const animation = new Animation(
        { name: key, from: 0, to: run.length - 1, direction: 'forward', repeats: undefined },
        run.map((frame) => frames[frame]),
      );
      const seconds = animation.milliseconds / 1000;
      this.#byKey.set(key, { seconds, frameAt: (time) => run[animation.frameAt(time)] });
    }
  }
}

interface Meaning {
  readonly action?: FigureAction;
  readonly facing?: Facing;
}

export function wordsOfTag(name: string): string[] {
  return foldName(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+/gu) ?? [];
}

function meaningOf(name: string): Meaning {
  const words = wordsOfTag(name);
  return {
    action: words.map((word) => ACTIONS.find((action) => action === word)).find(Boolean),
    facing: words.map((word) => FACINGS.get(word)).find(Boolean),
  };
}

function keyOf({ action = 'idle', facing }: Meaning): string {
  return `${action} ${facing ?? ''}`;
}

/** Whether a smaller tag inside another says what that one leaves open. */
function narrows(inner: SheetTag, outer: SheetTag, { action, facing }: Meaning): boolean {
  const isInside = outer.from <= inner.from && inner.to <= outer.to;
  if (!isInside || inner.to - inner.from === outer.to - outer.from) return false;
  const meaning = meaningOf(inner.name);
  return Boolean((!action && meaning.action) || (!facing && !meaning.action && meaning.facing));
}

function clipOfTag(sheet: SpriteSheet, tag: SheetTag | undefined): Clip {
  const repeats = tag?.repeats;
  // Each way of a ping-pong counts as a repeat.
  const passes = repeats === undefined ? 1 : repeats / (tag?.direction.includes('pong') ? 2 : 1);
  const turn = tag && repeats !== undefined && tag.direction.includes('pong') ? tag.to : undefined;
  const rest = turn === undefined ? 0 : sheet.frames[turn].milliseconds / 1000;
  return {
    seconds: passes * sheet.secondsOf(tag) + rest,
    frameAt: (seconds) => sheet.frameAt(tag, seconds),
  };
}
