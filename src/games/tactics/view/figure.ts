import type { Artwork, Atlas, Drawing, Picture, Pose, SheetImage } from 'gridwright/stage';

export type Clip = 'idle' | 'walk' | 'attack' | 'hurt' | 'die';

/** A unit's pictures. */
export interface Figure {
  readonly still: Picture;
  /** For a unit that has acted. */
  readonly grey: Picture;
  /** `idle` and `walk` go by seconds, and the others by how far along they are, from 0 to 1. */
  at(clip: Clip, time: number): Picture;
}

/** The drawings have 80 units to a tile. */
export const TILES_A_UNIT = 1 / 80;
/** A figure is a little smaller than it is drawn, so that it leaves the tile behind it in sight. */
const FIGURE_SCALE = 0.88;
const SHEET_FRAME_TILES = 1.5;
const SECONDS = { idle: 1.4, walk: 0.42 };

/** The motions that a pack's drawings may answer to. */
const POSES: Readonly<Record<Clip, readonly Pose[]>> = {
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

export async function figureOf(atlas: Atlas, art: Artwork): Promise<Figure> {
  return 'sheet' in art ? fromSheet(atlas, art) : fromDrawing(atlas, art);
}

/** Only the first pose is waited for. The others follow one by one, and it stands in until they do. */
async function fromDrawing(atlas: Atlas, drawing: Drawing): Promise<Figure> {
  const add = (pose: Pose) => atlas.addDrawing(drawing, TILES_A_UNIT * FIGURE_SCALE, pose);
  const still = await add(POSES.idle[0]);
  const pictures = new Map<Pose, Picture>();
  void (async () => {
    for (const pose of Object.values(POSES).flat()) pictures.set(pose, await add(pose));
  })();

  return {
    still,
    grey: atlas.addGrey(still),
    at(clip, time) {
      const poses = POSES[clip];
      const share =
        clip === 'idle' || clip === 'walk' ? (time / SECONDS[clip]) % 1 : Math.min(time, 0.999);
      return pictures.get(poses[Math.floor(share * poses.length)]) ?? still;
    },
  };
}

/** A frame is a tile and a half tall, and stands on its slice `pivot` or else the middle of its foot. */
function fromSheet(atlas: Atlas, image: SheetImage): Figure {
  const { sheet } = image;
  const pictures = new Map<number, Picture>();

  function pictureOf(frame: number): Picture {
    const { size } = sheet.frames[frame];
    const slice = sheet.slice('pivot', frame);
    const pivot =
      slice?.pivot ?? (slice && { x: slice.bounds.width / 2, y: slice.bounds.height / 2 });
    const x = slice && pivot ? slice.bounds.x + pivot.x : size.width / 2;
    const y = slice && pivot ? slice.bounds.y + pivot.y : size.height;
    const scale = (SHEET_FRAME_TILES * FIGURE_SCALE) / size.height;
    const picture =
      pictures.get(frame) ??
      atlas.addPainting({ x: -x, y: -y, ...size }, scale, (context) => {
        context.translate(-x, -y);
        image.draw(context, frame);
      });
    pictures.set(frame, picture);
    return picture;
  }

  function at(clip: Clip, time: number): Picture {
    const tag = sheet.tag([clip]) ?? sheet.tag(['idle']);
    const seconds =
      clip === 'idle' || clip === 'walk' ? time : Math.min(time, 0.999) * sheet.secondsOf(tag);
    return pictureOf(sheet.frameAt(tag, seconds));
  }

  const still = at('idle', 0);
  return { still, grey: atlas.addGrey(still), at };
}
