import { Problems } from 'gridwright/core';
import type { Pack } from 'gridwright/formats';
import { Atlas, Gallery, type Picture, type Pose } from 'gridwright/stage';
import type { Landscape } from '../pack/landscapes.ts';
import { hasMissile, type SpellKind, type TowerKind } from '../rules/kinds.ts';
import type { Level } from '../rules/level.ts';
import { stagesDownFrom } from '../rules/stages.ts';
import { Figure } from './figure.ts';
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

/** What a tower or a spell sends out, if anything. */
export interface Sendings {
  readonly missile?: Picture;
  readonly soldier?: Figure;
}

/** The lists are in the order of one level's kinds. */
export interface Art extends Paintings {
  readonly landscape: Landscape;
  readonly towers: readonly (Sendings & { readonly portrait: Picture; readonly figure: Figure })[];
  readonly units: readonly Figure[];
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
      Promise.all(towers.map((kind) => this.#tower(kind, towers, undrawn, landscape))),
      Promise.all(
        units.map((kind) =>
          this.#figure([kind.name, standInForUnit(kind)], WALK_POSES, {
            colour: colourOfStandIn(kind.name, undrawn),
          }),
        ),
      ),
      Promise.all(spells.map((kind) => this.#spell(kind))),
      this.#stills(sceneryPictures(landscape)),
      this.#stills(THINGS),
    ]);
    return {
      ...this.#paintings,
      landscape,
      towers: towerArt,
      units: unitArt,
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

  async #tower(
    kind: TowerKind,
    all: readonly TowerKind[],
    undrawn: readonly string[],
    landscape: Landscape,
  ) {
    const { name, shot } = kind;
    const poses = hasMissile(shot) ? TURRET_POSES : FLOAT_POSES;
    const always = { barren: Number(landscape !== 'meadow') };
    const stages = stagesDownFrom(kind, all).map((stage) => stage.name);
    const [figure, sendings] = await Promise.all([
      this.#figure([name, standInForTower(kind, all)], poses, {
        always,
        colour: colourOfStandIn(name, undrawn),
      }),
      this.#sendings(stages, hasMissile(shot) ? shot : undefined, kind.soldiers),
    ]);
    return { figure, portrait: figure.portrait, ...sendings };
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

  /** `always` is part of every pose. A `colour` tells a stand-in from its model. */
  async #figure(
    names: readonly string[],
    poses: readonly Pose[],
    { always, colour }: { always?: Pose; colour?: string } = {},
  ): Promise<Figure> {
    const light = (picture: Picture, by: string) => this.#atlas.addLit(picture, by);
    const rasterise = async (pose: Pose) => {
      const picture = await this.#picture(names, { ...always, ...pose });
      return colour === undefined ? picture : light(picture, colour);
    };
    return new Figure(await rasterise({}), poses, { rasterise, light });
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
