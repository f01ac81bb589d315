import { Problems } from '../../core/index.ts';
import { foldName } from '../fold-name.ts';
import type { Pack, PackFile } from '../pack.ts';
import { Animation } from './animation.ts';
import type { SheetContents, SheetFrame, SheetSlice, SheetTag } from './model.ts';

/** The frames of a picture, and the animations made of them. `readSheet` makes one. */
export class SpriteSheet {
  readonly file: string;
  readonly frames: readonly SheetFrame[];
  readonly frameNames: readonly string[];
  /** In the file's order. Names may repeat, and ranges may overlap. */
  readonly tags: readonly SheetTag[];
  readonly #image: string;
  readonly #slices: SheetContents['slices'];
  readonly #tagNames: readonly string[];
  readonly #allFrames: SheetTag;
  readonly #animations = new WeakMap<SheetTag, Animation>();

  /** @internal */
  constructor(file: string, { frames, frameNames, tags, slices, image }: SheetContents) {
    this.file = file;
    this.frames = frames;
    this.frameNames = frameNames;
    this.tags = tags;
    this.#image = image;
    this.#slices = slices.map(({ name, keys }) => ({ name: foldName(name), keys }));
    this.#tagNames = tags.map(({ name }) => foldName(name));
    const to = frames.length - 1;
    this.#allFrames = { name: '', from: 0, to, direction: 'forward', repeats: undefined };
  }

  /** @internal Folded by `foldName`. */
  get sliceNames(): string[] {
    return this.#slices.map(({ name }) => name);
  }

  /**
   * The tag at a path such as `['ada', 'talking']`, where each lies inside the one before. Of
   * several, it is the first that no other tag stands between.
   */
  tag(path: readonly string[]): SheetTag | undefined {
    let parents = [this.#allFrames];
    let found: SheetTag[] = [];
    for (const [depth, name] of path.map(foldName).entries()) {
      if (depth > 0) parents = found;
      found = this.tags.filter(
        (tag, index) => this.#tagNames[index] === name && parents.some((it) => holds(it, tag)),
      );
    }
    const between = this.tags.filter((tag) =>
      parents.some((parent) => (path.length === 1 ? holds : exceeds)(parent, tag)),
    );
    return found.find((tag) => !between.some((other) => exceeds(other, tag))) ?? found[0];
  }

  /**
   * The index of the frame that shows `seconds` into a tag, or with none into all the frames. It
   * loops, unless the tag has repeats: then it rests on the last frame that it plays.
   */
  frameAt(tag: SheetTag | undefined, seconds: number): number {
    return this.#animationOf(tag).frameAt(seconds);
  }

  /** How long one pass takes. A ping-pong's pass is there and back. */
  secondsOf(tag: SheetTag | undefined): number {
    return this.#animationOf(tag).milliseconds / 1000;
  }

  /** The slice of this name, if it is in that frame. */
  slice(name: string, frame: number): SheetSlice | undefined {
    const wanted = foldName(name);
    for (const { name: own, keys } of this.#slices) {
      const slice = own === wanted ? keys.findLast((key) => key.frame <= frame)?.slice : undefined;
      // Aseprite hides a slice with an empty key.
      if (slice && slice.bounds.width > 0 && slice.bounds.height > 0) return slice;
    }
    return undefined;
  }

  /** The picture: where the file says, or of that name beside the file, or named like the file. */
  pictureIn(pack: Pack): PackFile | undefined {
    const ownName = lastPart(this.file).replace(/(?:\.json)?$/i, '.png');
    // Two files may answer to the name of a lost path, though one of them is beside the sheet.
    const whereSaid = new Problems().attempt(() => pack.resolve(this.file, this.#image));
    return (
      whereSaid ??
      pack.resolve(this.file, lastPart(this.#image)) ??
      pack.resolve(this.file, ownName)
    );
  }

  #animationOf(tag = this.#allFrames): Animation {
    const animation = this.#animations.get(tag) ?? new Animation(tag, this.frames);
    this.#animations.set(tag, animation);
    return animation;
  }
}

function holds(outer: SheetTag, inner: SheetTag): boolean {
  return outer !== inner && outer.from <= inner.from && inner.to <= outer.to;
}

function exceeds(outer: SheetTag, inner: SheetTag): boolean {
  return holds(outer, inner) && !holds(inner, outer);
}

function lastPart(path: string): string {
  return path.split(/[\\/:]/).at(-1) ?? '';
}
