import type { FigureAction, FigureHeading } from '../formats/index.ts';
import { Clips, type Cue, type Cued, findCue } from '../formats/internal.ts';
import type { Point } from '../math/index.ts';
import type { Atlas } from './atlas.ts';
import type { Picture } from './picture.ts';
import type { SheetImage } from './sheet-image.ts';

/** How a bitmap is set into the world, where it and its pack do not say. */
export interface Placing {
  /** On the middle of its lower edge, or else on its centre. */
  readonly stands: boolean;
  /** Of a frame, in tiles. */
  readonly height: number;
  /** Lights it, as for a stand-in. */
  readonly colour?: string;
}

/** A picture, and whether to mirror it. */
export interface ShownFrame {
  readonly picture: Picture;
  readonly flip: boolean;
}

const RIGHT: FigureHeading = { isLeft: false };
/** A walker with one frame hops: so often, and by so much of its height. */
const HOP = { aSecond: 3, share: 1 / 16 };

/** The frames of a sheet as pictures of the world. Each is added to the atlas when first shown. */
export class Flipbook {
  /** At rest. It is animated, if the sheet is. */
  readonly still: Picture;
  readonly #atlas: Atlas;
  readonly #image: SheetImage;
  readonly #clips: Clips;
  readonly #stands: boolean;
  readonly #colour: string | undefined;
  readonly #pixelsPerTile: number;
  readonly #cues = new Map<string, Cued>();
  readonly #pictures = new Map<number, Picture>();

  constructor(atlas: Atlas, image: SheetImage, { stands, height, colour }: Placing) {
    const { frames } = image.sheet;
    this.#atlas = atlas;
    this.#image = image;
    this.#clips = new Clips(image.sheet);
    this.#stands = stands;
    this.#colour = colour;
    this.#pixelsPerTile = image.pixelsPerTile ?? Math.max(1, frames[0].size.height) / height;
    const { clip } = this.#clips.nearest('idle', RIGHT);
    const after = (seconds: number) => this.#pictureOf(clip.frameAt(seconds));
    this.still = frames.length > 1 ? { ...after(0), after } : after(0);
  }

  /** How long an action takes, if the sheet has it. */
  secondsOf(action: FigureAction, heading = RIGHT): number | undefined {
    return this.#clips.find(action, heading)?.clip.seconds;
  }

  /** Some seconds into an action, or into the nearest that the sheet has. */
  show(action: FigureAction, seconds: number, heading: FigureHeading): ShownFrame {
    const { clip, isMirrored } = this.#clips.nearest(action, heading);
    const hops = action === 'walk' && this.#image.sheet.frames.length === 1;
    const isAloft = hops && (seconds * HOP.aSecond) % 1 > 0.5;
    return { picture: this.#pictureOf(clip.frameAt(seconds), isAloft), flip: isMirrored };
  }

  /** Some seconds into any tag. Tags inside each other are joined by `/`. */
  play(path: string, seconds: number): Picture {
    return this.cue({ tag: path }, seconds).picture;
  }

  /** Some seconds into a tag, in a facing, played once, looped or back and forth. */
  cue(cue: Cue, seconds: number): ShownFrame {
    const { sheet } = this.#image;
    const key = `${cue.facing} ${cue.play} ${cue.tag}`;
    const cued = this.#cues.get(key) ?? findCue(sheet, cue);
    this.#cues.set(key, cued);
    return { picture: this.#pictureOf(sheet.frameAt(cued.tag, seconds)), flip: cued.isMirrored };
  }

  /** Where shots start, in tiles from where it stands, if it has the slice `muzzle`. */
  muzzle(heading: FigureHeading): Point | undefined {
    const { clip, isMirrored } = this.#clips.nearest('attack', heading);
    for (const frame of [0, 0.5, 0.99].map((share) => clip.frameAt(share * clip.seconds))) {
      const muzzle = this.#pointOf('muzzle', frame);
      if (!muzzle) continue;
      const origin = this.#originOf(frame);
      const x = (muzzle.x - origin.x) / this.#pixelsPerTile;
      return { x: isMirrored ? -x : x, y: (muzzle.y - origin.y) / this.#pixelsPerTile };
    }
    return undefined;
  }

  #pictureOf(frame: number, isAloft = false): Picture {
    const key = isAloft ? ~frame : frame;
    const known = this.#pictures.get(key);
    if (known) return known;

    const { isCrisp, sheet } = this.#image;
    const { size } = sheet.frames[frame];
    const origin = this.#originOf(frame);
    const lift = isAloft ? Math.ceil(size.height * HOP.share) : 0;
    const box = { x: -origin.x, y: -origin.y - lift, ...size };
    const density = Math.min(this.#pixelsPerTile, isCrisp ? Infinity : this.#atlas.grain.density);
    const paint = (context: CanvasRenderingContext2D) => {
      context.translate(box.x, box.y);
      this.#image.draw(context, frame);
    };
    const added = this.#atlas.addPainting(box, 1 / this.#pixelsPerTile, paint, {
      density,
      isCrisp,
    });
    const lit = this.#colour === undefined ? added : this.#atlas.addLit(added, this.#colour);
    const picture = { ...lit, isBitmap: this.#image.pixelsPerTile !== undefined };
    this.#pictures.set(key, picture);
    return picture;
  }

  /** On a whole pixel, so that the frame is copied and not resampled. */
  #originOf(frame: number): Point {
    const { width, height } = this.#image.sheet.frames[frame].size;
    const usual = { x: width / 2, y: this.#stands ? height : height / 2 };
    const { x, y } = this.#pointOf('pivot', frame) ?? usual;
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** A slice's own pivot, or else its middle. */
  #pointOf(name: string, frame: number): Point | undefined {
    const slice = this.#image.sheet.slice(name, frame);
    if (!slice) return undefined;
    const { bounds, pivot = { x: bounds.width / 2, y: bounds.height / 2 } } = slice;
    return { x: bounds.x + pivot.x, y: bounds.y + pivot.y };
  }
}
