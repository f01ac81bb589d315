import type { FigureAction, FigureHeading } from 'gridwright/formats';
import type { Point } from 'gridwright/math';
import {
  type Artwork,
  type Drawing,
  type Easel,
  Flipbook,
  type Picture,
  type Pose,
  type SheetImage,
  type ShownFrame,
} from 'gridwright/stage';

/** A unit's pictures. */
export interface Figure {
  readonly still: Picture;
  /** For a unit that has acted. */
  readonly grey: Picture;
  /** `idle` and `walk` go by seconds, and the others by how far along they are, from 0 to 1. */
  at(action: FigureAction, time: number, heading: FigureHeading): ShownFrame;
  /** Where its shots start, from its foot, if its picture says so. */
  muzzle(heading: FigureHeading): Point | undefined;
}

/** A figure is a little smaller than it is drawn, so that it leaves the tile behind it in sight. */
const FIGURE_SCALE = 0.88;
/** In tiles: how tall a frame is made whose pack does not say how many pixels a tile has. */
const USUAL_HEIGHT = 1.5 * FIGURE_SCALE;
const SECONDS = { idle: 1.4, walk: 0.42 };

/** The motions that a pack's drawings may answer to. */
const POSES: Readonly<Record<FigureAction, readonly Pose[]>> = {
  idle: [0, 0.5, 1, 0.5].map((breath) => ({ breath })),
  walk: [
    { stride: 0, bob: 1 },
    { stride: 1, bob: 0 },
    { stride: 0, bob: 1 },
    { stride: -1, bob: 0 },
  ],
  attack: [-0.5, -1, -1, 1, 1, 0.4].map((swing) => ({ swing })),
  hurt: [{ hurt: 1 }],
  die: [{ hurt: 1 }],
};

export async function figureOf(easel: Easel, art: Artwork): Promise<Figure> {
  return 'sheet' in art ? fromSheet(easel, art) : fromDrawing(easel, art);
}

/** Only the first pose is waited for. The others follow one by one, and it stands in until they do. */
async function fromDrawing(easel: Easel, drawing: Drawing): Promise<Figure> {
  const add = (pose: Pose) => easel.pose(drawing, pose, FIGURE_SCALE);
  const still = await add(POSES.idle[0]);
  const pictures = new Map<Pose, Picture>();
  void (async () => {
    for (const pose of Object.values(POSES).flat()) pictures.set(pose, await add(pose));
  })();

  return {
    still,
    grey: easel.atlas.addGrey(still),
    at(action, time, { isLeft }) {
      const poses = POSES[action];
      const share = loops(action) ? (time / SECONDS[action]) % 1 : Math.min(time, 0.999);
      return {
        picture: pictures.get(poses[Math.floor(share * poses.length)]) ?? still,
        flip: isLeft,
      };
    },
    muzzle: () => undefined,
  };
}

function fromSheet({ atlas }: Easel, image: SheetImage): Figure {
  const book = new Flipbook(atlas, image, { stands: true, height: USUAL_HEIGHT });
  return {
    still: book.still,
    grey: atlas.addGrey(book.still),
    at(action, time, heading) {
      const whole = book.secondsOf(action, heading) ?? 0;
      return book.show(action, loops(action) ? time : Math.min(time, 0.999) * whole, heading);
    },
    muzzle: (heading) => book.muzzle(heading),
  };
}

function loops(action: FigureAction): action is keyof typeof SECONDS {
  return action in SECONDS;
}
