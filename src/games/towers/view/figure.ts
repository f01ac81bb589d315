import type { FigureAction, FigureHeading } from 'gridwright/formats';
import type { Point } from 'gridwright/math';
import type { Atlas, Flipbook, Picture, Pose, ShownFrame } from 'gridwright/stage';

const LIGHTS = { chilled: '#7fd4ff', struck: '#fff2d8' };

/** What a figure is doing, in the terms of a drawing and in those of a sheet. */
export interface Doing extends FigureHeading {
  /** An index into the figure's list in poses.ts. */
  readonly pose: number;
  readonly action: FigureAction;
  readonly seconds: number;
  /** Under frost, or in the flash of a hit. */
  readonly light?: keyof typeof LIGHTS;
}

/** A tower, a unit or a soldier. */
export interface Figure {
  /** At rest, for menus. */
  readonly portrait: Picture;
  show(doing: Doing): ShownFrame;
  /** How long an action takes, if the figure has frames for it. */
  secondsOf(action: FigureAction): number | undefined;
  /** Where its shots start, from its foot, if its picture says so. */
  muzzle(heading: FigureHeading): Point | undefined;
}

/**
 * A late level has hundreds of poses, most never seen, so a drawing's are rasterised when it is first
 * shown, and its portrait stands in for that moment.
 */
export async function drawnFigure(
  atlas: Atlas,
  poses: readonly Pose[],
  rasterise: (pose: Pose) => Promise<Picture>,
): Promise<Figure> {
  const portrait = await rasterise({});
  // A tower's poses turn only its weapon.
  const turnsWhole = poses.some((pose) => 'stride' in pose);
  let pictures: readonly Picture[] | undefined;
  return {
    portrait,
    show({ pose, isLeft, light }) {
      if (!pictures) {
        pictures = [];
        Promise.all(poses.map(rasterise)).then(
          (all) => {
            pictures = all;
          },
          // The portrait came from the same drawing, and will do.
          () => {},
        );
      }
      return { picture: lit(atlas, pictures[pose] ?? portrait, light), flip: isLeft && turnsWhole };
    },
    secondsOf: () => undefined,
    muzzle: () => undefined,
  };
}

/** One that `turns` is mirrored to face left, which a plain building should not be. */
export function sheetFigure(atlas: Atlas, book: Flipbook, turns: boolean): Figure {
  return {
    portrait: book.still,
    show(doing) {
      const { picture, flip } = book.show(doing.action, doing.seconds, doing);
      // Frames that show the hit are not washed out by the flash.
      const light = doing.action === 'hurt' && doing.light === 'struck' ? undefined : doing.light;
      return { picture: lit(atlas, picture, light), flip: flip && turns };
    },
    secondsOf: (action) => book.secondsOf(action),
    muzzle: (heading) => book.muzzle(turns ? heading : { isLeft: false }),
  };
}

/** Which way a figure faces that moves or aims in a direction. */
export function headingOf(dx: number, dy: number, isLeft = dx < 0): FigureHeading {
  if (Math.abs(dy) <= Math.abs(dx)) return { isLeft };
  return { isLeft, upright: dy < 0 ? 'up' : 'down' };
}

function lit(atlas: Atlas, picture: Picture, light: Doing['light']): Picture {
  return light ? atlas.addLit(picture, LIGHTS[light]) : picture;
}
