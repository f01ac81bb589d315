import { type Pack, pictureNamesIn, type SpriteSheet } from 'gridwright/formats';
import { type Artwork, type Atlas, type Easel, type Picture, SheetImage } from 'gridwright/stage';
import type { Lore } from '../pack/lore.ts';
import type { TacticsPack } from '../pack/read-pack.ts';
import { type Level, SIDES, type Weapon } from '../rules/level.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { SCENERY_PICTURES } from './field/index.ts';
import { type Figure, figureOf } from './figure.ts';
import { type Paintings, paintAll, withOwnPictures } from './paintings.ts';
import { armOf, standInFor } from './stand-ins.ts';
import { coloursOf } from './teams.ts';

const MISSILES = ['bow', 'javelin', 'axe', 'dagger', 'fire', 'frost', 'ink'];
const THINGS = [
  ...['slash', 'burst', 'puff', 'spark', 'glimmer', 'chip', 'banner'],
  ...['icon-crown', 'icon-letter', 'icon-star', 'icon-skull', 'icon-flag', 'icon-wait'],
] as const;

/** A kind of unit in a side's colours. */
export interface Dressed {
  readonly type: string;
  readonly side: number;
}

/** Every picture of a pack, each made once. What the pack lacks comes from the fallback. */
export class Art {
  readonly atlas: Atlas;
  readonly paintings: Paintings;
  readonly #pack: Pack;
  readonly #lore: Lore;
  readonly #easel: Easel;
  readonly #stills = new Map<string, Picture>();
  readonly #portraits = new Map<string, Artwork | undefined>();
  readonly #bitmaps = new Map<string, Artwork | undefined>();
  readonly #addresses = new Map<string, string | undefined>();
  readonly #figures = new Map<string, { ready?: Figure; coming: Promise<unknown> }>();

  /** Throws `InputError` if a picture cannot be drawn. */
  static async open(easel: Easel, pack: Pack, { lore, look }: TacticsPack): Promise<Art> {
    const { gallery, atlas } = easel;
    const paintings = await withOwnPictures(paintAll(atlas, look.shape === 'square'), easel);
    const art = new Art(easel, pack, lore, paintings);
    const own = pictureNamesIn(pack);
    const shots = [
      ...MISSILES.map((arm) => `shot-${arm}`),
      ...own.filter((name) => name.startsWith('shot-')),
    ];
    await Promise.all([
      ...[...THINGS, ...shots, ...SCENERY_PICTURES].map(async (stem) => {
        const model =
          stem.startsWith('shot-') && !MISSILES.includes(stem.slice('shot-'.length))
            ? ['shot-bow']
            : [];
        art.#stills.set(stem, await easel.still(stem, ...model));
      }),
      ...[...lore.speakers].map(async ([name, { portrait }]) => {
        art.#portraits.set(name, await gallery.find(`portrait-${portrait}`));
      }),
      // A bitmap takes a moment to decode, and menus cannot wait.
      ...own
        .filter((name) => /^(?:icon|background)-/.test(name) && gallery.isBitmap(name))
        .map(async (name) => art.#bitmaps.set(name, await gallery.find(name))),
    ]);
    return art;
  }

  private constructor(easel: Easel, pack: Pack, lore: Lore, paintings: Paintings) {
    this.#easel = easel;
    this.#pack = pack;
    this.#lore = lore;
    this.atlas = easel.atlas;
    this.paintings = paintings;
  }

  /** A thing of the world or of its scenery. */
  still(stem: string): Picture {
    const picture = this.#stills.get(stem);
    if (!picture) throw new Error(`The shipped pack has no ${stem}.svg.`);
    return picture;
  }

  missileOf(weapon: Weapon): Picture {
    const stems = [stemOf(weapon), armOf(weapon), 'bow'].map((name) => `shot-${name}`);
    return this.still(stems.find((stem) => this.#stills.has(stem)) ?? '');
  }

  /** Nothing until it is ready. Asking for it starts the work. */
  figureOf(level: Level, unit: Dressed): Figure | undefined {
    return this.#orderFigure(level, unit).ready;
  }

  async dress(level: Level, units: readonly Dressed[]): Promise<void> {
    await Promise.all(units.map((unit) => this.#orderFigure(level, unit).coming));
  }

  portraitOf(speaker: string): Artwork | undefined {
    return this.#portraits.get(speaker);
  }

  /** The address of the first of some icons or backgrounds that there is. */
  addressOf(...stems: string[]): string | undefined {
    const { gallery } = this.#easel;
    const stem = stems.find((one) => gallery.has(one)) ?? '';
    if (!this.#addresses.has(stem)) {
      this.#addresses.set(stem, (this.#bitmaps.get(stem) ?? gallery.drawing(stem))?.url());
    }
    return this.#addresses.get(stem);
  }

  iconOf(weapon: Weapon): string | undefined {
    return this.addressOf(`icon-${stemOf(weapon)}`, `icon-${armOf(weapon)}`);
  }

  async paletteOf(sheet: SpriteSheet | undefined): Promise<SheetImage | undefined> {
    return sheet && SheetImage.load(sheet, this.#pack);
  }

  #orderFigure(level: Level, { type, side }: Dressed) {
    const key = `${side} ${type}`;
    const ordered = this.#figures.get(key);
    if (ordered) return ordered;

    const book = rulebookOf(level);
    const kind = book.units.get(type);
    const standIn = standInFor(kind, kind.weapons.map((name) => book.weapons.get(name)).at(0));
    const { gallery } = this.#easel;
    const own = [type, this.#lore.units.get(type)?.look ?? type].flatMap((stem) => [
      `${stem}-${SIDES[side]}`,
      stem,
    ]);
    const order: { ready?: Figure; coming: Promise<unknown> } = {
      coming: this.#easel
        .artwork(own.find((stem) => gallery.has(stem)) ?? standIn)
        .then(async (found) => {
          order.ready = await figureOf(
            this.#easel,
            'sheet' in found ? found : found.recoloured(coloursOf(side)),
          );
        }),
    };
    this.#figures.set(key, order);
    return order;
  }
}

function stemOf({ name }: Weapon): string {
  return name.replaceAll(' ', '-');
}
