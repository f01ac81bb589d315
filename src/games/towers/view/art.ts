import type { Theme } from 'gridwright/formats';
import { type Easel, Flipbook, type Picture, type Pose } from 'gridwright/stage';
import type { Landscape } from '../pack/landscapes.ts';
import { hasMissile, type SpellKind, type TowerKind, type UnitKind } from '../rules/kinds.ts';
import type { Level } from '../rules/level.ts';
import { stagesDownFrom } from '../rules/stages.ts';
import { drawnFigure, type Figure, sheetFigure } from './figure.ts';
import { sceneryPictures } from './land/index.ts';
import { type Paintings, paintAll } from './paintings.ts';
import { FLOAT_POSES, SOLDIER_POSES, TURRET_POSES, WALK_POSES } from './poses.ts';
import { colourOfStandIn, SPELL_STAND_INS, standInForTower, standInForUnit } from './stand-ins.ts';

/** In tiles: how tall a bitmap is made whose pack does not say how many pixels a tile has. */
const USUAL_HEIGHT = { tower: 1.6, soldier: 0.9, dancer: 1.5, unitBySize: 3.6 };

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

interface Role {
  readonly poses: readonly Pose[];
  /** In tiles. */
  readonly height: number;
  /** Part of every pose. */
  readonly always?: Pose;
  /** Tells a stand-in from its model. */
  readonly colour?: string;
}

/** Rasterises each picture once, when a level first needs it. */
export class Studio {
  readonly #easel: Easel;
  readonly #paintings: Paintings;
  readonly #figures = new Map<string, Promise<Figure>>();

  constructor(easel: Easel, { shape }: Theme) {
    this.#easel = easel;
    this.#paintings = paintAll(easel.atlas, shape === 'square');
  }

  /** The art for a level's kinds. A saved battle may have kinds that the pack has since lost. */
  async artFor({ towers, units, spells }: Level, landscape: Landscape): Promise<Art> {
    const kinds = [...towers, ...units].map(({ name }) => name);
    const undrawn = kinds.filter((name) => !this.#easel.gallery.has(name));
    const [towerArt, unitArt, spellArt, scenery, things] = await Promise.all([
      Promise.all(towers.map((kind) => this.#tower(kind, towers, undrawn, landscape))),
      Promise.all(units.map((kind) => this.#unit(kind, undrawn))),
      Promise.all(spells.map((kind) => this.#spell(kind))),
      this.sceneryOf(landscape),
      Promise.all(THINGS.map(async (name) => [name, await this.#easel.still(name)])),
    ]);
    return {
      ...this.#paintings,
      landscape,
      towers: towerArt,
      units: unitArt,
      spells: spellArt,
      scenery,
      things: Object.fromEntries(things) as Art['things'],
    };
  }

  /** The scenery alone, for a picture of a map. A pack's own castle and lair suit any landscape. */
  async sceneryOf(landscape: Landscape): Promise<Art['scenery']> {
    const pictures = sceneryPictures(landscape).map(async (name) => {
      const plain = /-(castle|lair)$/.exec(name)?.[1] ?? name;
      return [name, await this.#easel.still(name, plain)] as const;
    });
    return new Map(await Promise.all(pictures));
  }

  /** Any picture, in the poses of a walk, which may as well be a dance. */
  dancer(name: string): Promise<Figure> {
    return this.#figure([name], { poses: WALK_POSES, height: USUAL_HEIGHT.dancer });
  }

  #unit(kind: UnitKind, undrawn: readonly string[]): Promise<Figure> {
    const colour = colourOfStandIn(kind.name, undrawn);
    const height = USUAL_HEIGHT.unitBySize * kind.size;
    const name = colour === undefined ? kind.name : standInForUnit(kind);
    return this.#figure([name], { poses: WALK_POSES, height, colour });
  }

  async #tower(
    kind: TowerKind,
    all: readonly TowerKind[],
    undrawn: readonly string[],
    landscape: Landscape,
  ) {
    const { name, shot } = kind;
    const { gallery } = this.#easel;
    const stages = stagesDownFrom(kind, all).map((stage) => stage.name);
    const colour = colourOfStandIn(name, undrawn);
    // A designer's earlier stage is more like it than anything that ships.
    const earlier = colour && stages.find((stage) => gallery.owns(stage));
    const [figure, sendings] = await Promise.all([
      this.#figure([colour ? (earlier ?? standInForTower(kind, all)) : name], {
        poses: hasMissile(shot) ? TURRET_POSES : FLOAT_POSES,
        height: USUAL_HEIGHT.tower,
        always: { barren: Number(landscape !== 'meadow') },
        colour,
      }),
      this.#sendings(stages, hasMissile(shot) ? shot : undefined, kind.soldiers),
    ]);
    return { figure, portrait: figure.portrait, ...sendings };
  }

  async #spell({ name, effect, soldiers }: SpellKind) {
    const [portrait, sendings] = await Promise.all([
      this.#easel.still(`spell-${name}`, SPELL_STAND_INS[effect]),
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
        : this.#easel.still(...[...names, shot].map((name) => `shot-${name}`)),
      soldiers === 0
        ? undefined
        : this.#figure([...names.map((name) => `soldier-${name}`), 'soldier'], {
            poses: SOLDIER_POSES,
            height: USUAL_HEIGHT.soldier,
          }),
    ]);
    return { missile, soldier };
  }

  /** Levels share their figures, so that the atlas does not grow with each battle. */
  #figure(names: readonly string[], role: Role): Promise<Figure> {
    const key = JSON.stringify([names, role]);
    const figure = this.#figures.get(key) ?? this.#makeFigure(names, role);
    this.#figures.set(key, figure);
    return figure;
  }

  async #makeFigure(names: readonly string[], role: Role): Promise<Figure> {
    const { poses, height, always, colour } = role;
    const { atlas } = this.#easel;
    const artwork = await this.#easel.artwork(...names);
    if ('sheet' in artwork) {
      const book = new Flipbook(atlas, artwork, { stands: true, height, colour });
      const aims = poses === TURRET_POSES && artwork.sheet.frames.length > 1;
      return sheetFigure(atlas, book, aims || poses.some((pose) => 'stride' in pose));
    }
    return drawnFigure(atlas, poses, async (pose) => {
      const picture = await this.#easel.pose(artwork, { ...always, ...pose });
      return colour === undefined ? picture : atlas.addLit(picture, colour);
    });
  }
}
