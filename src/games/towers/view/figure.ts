import type { Picture, Pose } from 'gridwright/stage';

const LIGHTS = { chilled: '#7fd4ff', struck: '#fff2d8' };

interface Makers {
  rasterise(pose: Pose): Promise<Picture>;
  light(picture: Picture, colour: string): Picture;
}

/**
 * A tower, a unit or a soldier. A late level has hundreds of poses, most never seen, so a figure's
 * are rasterised when it is first drawn, and its portrait stands in for that moment.
 */
export class Figure {
  /** As it was drawn, for menus. */
  readonly portrait: Picture;
  readonly #poses: readonly Pose[];
  readonly #makers: Makers;
  #pictures: readonly Picture[] | undefined;

  constructor(portrait: Picture, poses: readonly Pose[], makers: Makers) {
    this.portrait = portrait;
    this.#poses = poses;
    this.#makers = makers;
  }

  /** A pose by its index: plain, under frost, or in the flash of a hit. */
  pose(index: number, light?: keyof typeof LIGHTS): Picture {
    if (!this.#pictures) {
      this.#pictures = [];
      Promise.all(this.#poses.map(this.#makers.rasterise)).then(
        (pictures) => {
          this.#pictures = pictures;
        },
        // The portrait came from the same drawing, and will do.
        () => {},
      );
    }
    const picture = this.#pictures[index] ?? this.portrait;
    return light ? this.#makers.light(picture, LIGHTS[light]) : picture;
  }
}
