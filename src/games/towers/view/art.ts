import { Problems } from 'gridwright/core';
import type { Pack } from 'gridwright/formats';
import { Atlas, Gallery, type Picture, type Pose } from 'gridwright/stage';
import type { Level } from '../rules/level.ts';
import { SCENERY_PICTURES } from './land/index.ts';
import { type Paintings, paintAll } from './paintings.ts';
import { FROST_POSES, TURRET_POSES, WALK_POSES } from './poses.ts';
import { colourOfStandIn, standInForTower, standInForUnit } from './stand-ins.ts';

/** The drawings have 80 units to a tile. */
export const TILES_A_UNIT = 1 / 80;

const THINGS = [
  'shot-arrow',
  'shot-ball',
  'burst',
  'puff',
  'spark',
  'snowflake',
  'scorch',
  'chevron',
  'cursor-build',
  'cursor-refused',
  'cursor-tower',
  'coin',
  'heart',
  'skull',
  'horn',
] as const;

/** A tower or a unit, in each of its poses. */
export interface Figure {
  readonly poses: readonly Picture[];
  /** As it was drawn, for menus. */
  readonly portrait: Picture;
}

export interface Walker extends Figure {
  /** The poses again: under frost, and in the flash of a hit. */
  readonly chilled: readonly Picture[];
  readonly struck: readonly Picture[];
}

export interface Art extends Paintings {
  /** In the order of the level's kinds, which all levels of a pack share. */
  readonly towers: readonly Figure[];
  readonly units: readonly Walker[];
  readonly scenery: ReadonlyMap<string, Picture>;
  readonly things: Readonly<Record<(typeof THINGS)[number], Picture>>;
}

/** Rasterises every picture of a pack once. What the pack lacks comes from the fallback. */
export class Studio {
  readonly #gallery: Gallery;
  readonly #atlas: Atlas;
  #paintings: Paintings | undefined;

  constructor(packs: readonly Pack[], pixelsATile: number, signal: AbortSignal) {
    this.#gallery = new Gallery(packs);
    this.#atlas = new Atlas(pixelsATile, signal);
  }

  /** The art for a level's kinds. A saved battle may have kinds that the pack has since lost. */
  async artFor({ towers, units }: Level): Promise<Art> {
    const problems = new Problems();
    const names = [
      ...THINGS,
      ...SCENERY_PICTURES,
      ...[...towers, ...units].map(({ name }) => name),
    ];
    for (const name of names) problems.attempt(() => this.#gallery.drawing(name));
    problems.throwIfErrors();

    const undrawn = names.filter((name) => !this.#gallery.drawing(name));
    await document.fonts.load('1em "Lilita One"').catch(() => {});
    this.#paintings ??= paintAll(this.#atlas, TILES_A_UNIT);
    const [towerFigures, unitFigures, scenery, things] = await Promise.all([
      Promise.all(
        towers.map((kind) =>
          this.#figure(
            kind.name,
            standInForTower(kind, towers),
            kind.shot === 'frost' ? FROST_POSES : TURRET_POSES,
            undrawn,
          ),
        ),
      ),
      Promise.all(
        units.map((kind) => this.#figure(kind.name, standInForUnit(kind), WALK_POSES, undrawn)),
      ),
      this.#stills(SCENERY_PICTURES),
      this.#stills(THINGS),
    ]);
    return {
      ...this.#paintings,
      towers: towerFigures,
      units: unitFigures.map((figure) => this.#walker(figure)),
      scenery: new Map(scenery),
      things: Object.fromEntries(things) as Art['things'],
    };
  }

  async #figure(
    name: string,
    standIn: string,
    poses: readonly Pose[],
    undrawn: readonly string[],
  ): Promise<Figure> {
    const isDrawn = !undrawn.includes(name);
    const pictures = await Promise.all(
      [{}, ...poses].map((pose) => this.#picture(isDrawn ? name : standIn, pose)),
    );
    const [portrait, ...posed] = isDrawn
      ? pictures
      : this.#lit(pictures, colourOfStandIn(name, undrawn));
    return { portrait, poses: posed };
  }

  #walker(figure: Figure): Walker {
    return {
      ...figure,
      chilled: this.#lit(figure.poses, '#7fd4ff'),
      struck: this.#lit(figure.poses, '#fff2d8'),
    };
  }

  #lit(pictures: readonly Picture[], colour: string): Picture[] {
    return pictures.map((picture) => this.#atlas.addLit(picture, colour));
  }

  #stills(names: readonly string[]): Promise<[string, Picture][]> {
    return Promise.all(names.map(async (name) => [name, await this.#picture(name)]));
  }

  #picture(name: string, pose?: Pose): Promise<Picture> {
    const drawing = this.#gallery.drawing(name);
    if (!drawing) throw new Error(`The shipped pack has no ${name}.svg.`);
    return this.#atlas.addDrawing(drawing, TILES_A_UNIT, pose);
  }
}
