import { overlaps } from 'gridwright/math';
import { Chunks } from 'gridwright/stage';
import { type Land, type Prop, placeScenery } from '../land/index.ts';
import type { Cover } from './cover.ts';
import type { Frame } from './frame.ts';

/** Trees, rocks, the lairs and the castle. */
export class Scenery {
  readonly #chunks: Chunks<Prop[]>;
  /** Trifles that enemies have walked over. */
  readonly #trampled = new WeakSet<Prop>();

  constructor(land: Land) {
    this.#chunks = new Chunks(8, (area) => placeScenery(land, area));
  }

  draw(
    { art, battle, standing, view, seconds }: Frame,
    cover: Cover,
    trodden: ReadonlySet<number>,
  ): void {
    const reach = { ...view, height: view.height + 3 };
    for (const props of this.#chunks.within(reach)) {
      for (const prop of props) {
        const picture = art.scenery.get(prop.picture);
        if (!picture) continue;
        const { x, y, flip, tint, kind } = prop;
        const scale = picture.isBitmap ? 1 : prop.scale;
        const { width, height } = picture.box;
        const extent = {
          x: x - (width * scale) / 2,
          y: y - height * scale,
          width: width * scale,
          height: height * scale,
        };
        if (!overlaps(extent, view)) continue;

        if (kind === 'trifle') {
          if (trodden.has(Math.floor(y) * battle.width + Math.floor(x))) this.#trampled.add(prop);
          if (this.#trampled.has(prop) || battle.towerAt(Math.floor(x), Math.floor(y))) continue;
        }
        const alpha = kind === 'solid' ? cover.alphaOf(prop, x, y, picture.box, scale, seconds) : 1;
        standing.draw(picture, x, y, { scale, flip, tint, alpha });
      }
    }
  }
}
