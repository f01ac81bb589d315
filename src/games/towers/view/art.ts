import { Problems } from 'gridwright/core';
import type { Pack } from 'gridwright/formats';
import { Atlas, Gallery, type Picture, type Pose } from 'gridwright/stage';
import type { Landscape } from '../pack/landscapes.ts';
import { hasMissile, type SpellKind, type TowerKind } from '../rules/kinds.ts';
import type { Level } from '../rules/level.ts';
import { stagesDownFrom } from '../rules/stages.ts';
import { sceneryPictures } from './land/index.ts';
import { type Paintings, paintAll } from './paintings.ts';
import { FLOAT_POSES, SOLDIER_POSES, TURRET_POSES, WALK_POSES } from './poses.ts';
import { colourOfStandIn, SPELL_STAND_INS, standInForTower, standInForUnit } from './stand-ins.ts';

/** The drawings have 80 units to a tile. */
export const TILES_A_UNIT = 1 / 80;

const THINGS = [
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
  'flag',
  'mark-shield',
  'mark-poison',
  'mark-heal',
  'mark-boost',
] as const;

/** A tower, a unit or a soldier, in each of its poses. */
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

/** What a tower or a spell sends out, if anything. */
export interface Sendings {
  readonly missile?: Picture;
  readonly soldier?: Figure;
}

/** The lists are in the order of one level's kinds. */
export interface Art extends Paintings {
  readonly landscape: Landscape;
  readonly towers: readonly (Figure & Sendings)[];
  readonly units: readonly Walker[];
  readonly spells: readonly ({ readonly portrait: Picture } & Sendings)[];
  readonly scenery: ReadonlyMap<string, Picture>;
  readonly things: Readonly<Record<(typeof THINGS)[number], Picture>>;
}

/** Rasterises each picture once, when a level first needs it. The first pack that has it wins. */
export class Studio {
  readonly #gallery: Gallery;
  readonly #atlas: Atlas;
  #paintings: Paintings | undefined;

  constructor(packs: readonly Pack[], pixelsATile: number, signal: AbortSignal) {
    this.#gallery = new Gallery(packs);
    this.#atlas = new Atlas(pixelsATile, signal);
  }

  /** The art for a level's kinds. A saved battle may have kinds that the pack has since lost. */
  async artFor({ towers, units, spells }: Level, landscape: Landscape): Promise<Art> {
    const kinds = [...towers, ...units].map(({ name }) => name);
    const problems = new Problems();
    for (const name of [...THINGS, ...sceneryPictures(landscape), ...kinds]) {
      problems.attempt(() => this.#gallery.drawing(name));
    }
    problems.throwIfErrors();

    const undrawn = kinds.filter((name) => !this.#gallery.drawing(name));
    await document.fonts.load('1em "Lilita One"').catch(() => {});
    this.#paintings ??= paintAll(this.#atlas, TILES_A_UNIT);
    const [towerArt, unitArt, spellArt, scenery, things] = await Promise.all([
      Promise.all(towers.map((kind) => this.#tower(kind, towers, undrawn))),
      Promise.all(
        units.map((kind) => this.#kind(kind.name, standInForUnit(kind), WALK_POSES, undrawn)),
      ),
      Promise.all(spells.map((kind) => this.#spell(kind))),
      this.#stills(sceneryPictures(landscape)),
      this.#stills(THINGS),
    ]);
    return {
      ...this.#paintings,
      landscape,
      towers: towerArt,
      units: unitArt.map((figure) => this.#walker(figure)),
      spells: spellArt,
      scenery: new Map(scenery),
      things: Object.fromEntries(things) as Art['things'],
    };
  }

  /** The scenery alone, for a picture of a map. */
  async sceneryOf(landscape: Landscape): Promise<Art['scenery']> {
    return new Map(await this.#stills(sceneryPictures(landscape)));
  }

  /** Any picture, in the poses of a walk, which may as well be a dance. */
  dancer(name: string): Promise<Figure> {
    return this.#figure([name], WALK_POSES);
  }

  async #tower(kind: TowerKind, all: readonly TowerKind[], undrawn: readonly string[]) {
    const { name, shot } = kind;
    const poses = hasMissile(shot) ? TURRET_POSES : FLOAT_POSES;
    const stages = stagesDownFrom(kind, all).map((stage) => stage.name);
    const [figure, sendings] = await Promise.all([
      this.#kind(name, standInForTower(kind, all), poses, undrawn),
      this.#sendings(stages, hasMissile(shot) ? shot : undefined, kind.soldiers),
    ]);
    return { ...figure, ...sendings };
  }

  async #spell({ name, effect, soldiers }: SpellKind) {
    const [portrait, sendings] = await Promise.all([
      this.#picture([`spell-${name}`, SPELL_STAND_INS[effect]]),
      this.#sendings([name], effect === 'strike' ? effect : undefined, soldiers),
    ]);
    return { portrait, ...sendings };
  }

  /** `shot-NAME` and `soldier-NAME`, for the first of the names that has one. */
  async #sendings(
    names: readonly string[],
    shot: string | undefined,
    soldiers: number,
  ): Promise<Sendings> {
    const [missile, soldier] = await Promise.all([
      shot === undefined
        ? undefined
        : this.#picture([...names, shot].map((name) => `shot-${name}`)),
      soldiers === 0
        ? undefined
        : this.#figure([...names.map((name) => `soldier-${name}`), 'soldier'], SOLDIER_POSES),
    ]);
    return { missile, soldier };
  }

  async #kind(
    name: string,
    standIn: string,
    poses: readonly Pose[],
    undrawn: readonly string[],
  ): Promise<Figure> {
    const figure = await this.#figure([name, standIn], poses);
    if (!undrawn.includes(name)) return figure;
    const colour = colourOfStandIn(name, undrawn);
    const [portrait, ...posed] = this.#lit([figure.portrait, ...figure.poses], colour);
    return { portrait, poses: posed };
  }

  async #figure(names: readonly string[], poses: readonly Pose[]): Promise<Figure> {
    const [portrait, ...posed] = await Promise.all(
      [{}, ...poses].map((pose) => this.#picture(names, pose)),
    );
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
    return Promise.all(names.map(async (name) => [name, await this.#picture([name])]));
  }

  /** The first of these that is drawn. */
  #picture(names: readonly string[], pose?: Pose): Promise<Picture> {
    const drawing = names.map((name) => this.#gallery.drawing(name)).find(Boolean);
    if (!drawing) throw new Error(`The shipped pack has no ${names.at(-1)}.svg.`);
    return this.#atlas.addDrawing(drawing, TILES_A_UNIT, pose);
  }
}
