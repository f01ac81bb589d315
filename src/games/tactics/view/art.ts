import { Problems } from 'gridwright/core';
import type { Pack, SpriteSheet } from 'gridwright/formats';
import { type Artwork, Atlas, Gallery, type Picture, SheetImage } from 'gridwright/stage';
import type { Lore } from '../pack/lore.ts';
import type { Level, Weapon } from '../rules/level.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { SCENERY_PICTURES } from './field/index.ts';
import { type Figure, figureOf, TILES_A_UNIT } from './figure.ts';
import { type Paintings, paintAll } from './paintings.ts';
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
  readonly #gallery: Gallery;
  readonly #stills = new Map<string, Picture>();
  readonly #portraits = new Map<string, Artwork | undefined>();
  readonly #addresses = new Map<string, string | undefined>();
  readonly #figures = new Map<string, { ready?: Figure; coming: Promise<unknown> }>();

  /** Throws `InputError` with every picture that cannot be drawn. */
  static async open(packs: readonly Pack[], lore: Lore, pixelsATile: number, signal: AbortSignal) {
    await document.fonts.load('1em "Lilita One"').catch(() => {});
    const art = new Art(packs, lore, new Atlas(pixelsATile, signal));
    const problems = new Problems();
    for (const name of packs[0].namesEndingIn('.svg')) {
      problems.attempt(() => art.#gallery.drawing(name.slice(0, -'.svg'.length)));
    }
    problems.throwIfErrors();

    const missiles = MISSILES.map((arm) => `shot-${arm}`);
    await Promise.all([
      ...[...THINGS, ...missiles, ...SCENERY_PICTURES].map((stem) => art.#addStill(stem)),
      ...[...lore.speakers].map(async ([name, { portrait }]) => {
        art.#portraits.set(name, await art.#gallery.find(`portrait-${portrait}`));
      }),
    ]);
    return art;
  }

  private constructor(packs: readonly Pack[], lore: Lore, atlas: Atlas) {
    this.#pack = packs[0];
    this.#lore = lore;
    this.#gallery = new Gallery(packs);
    this.atlas = atlas;
    this.paintings = paintAll(atlas);
  }

  /** A thing of the world or of its scenery. */
  still(stem: string): Picture {
    const picture = this.#stills.get(stem);
    if (!picture) throw new Error(`The shipped pack has no ${stem}.svg.`);
    return picture;
  }

  missileOf(weapon: Weapon): Picture {
    return this.#stills.get(`shot-${armOf(weapon)}`) ?? this.still('shot-bow');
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

  /** The address of the first of some SVGs that there is, for a menu or a scene. */
  addressOf(...stems: string[]): string | undefined {
    const stem = stems.find((one) => this.#gallery.drawing(one)) ?? '';
    if (!this.#addresses.has(stem)) this.#addresses.set(stem, this.#gallery.drawing(stem)?.url());
    return this.#addresses.get(stem);
  }

  iconOf(weapon: Weapon): string | undefined {
    return this.addressOf(`icon-${weapon.name.replaceAll(' ', '-')}`, `icon-${armOf(weapon)}`);
  }

  async paletteOf(sheet: SpriteSheet | undefined): Promise<SheetImage | undefined> {
    return sheet && SheetImage.load(sheet, this.#pack);
  }

  async #addStill(stem: string): Promise<void> {
    const drawing = this.#gallery.drawing(stem);
    if (drawing) this.#stills.set(stem, await this.atlas.addDrawing(drawing, TILES_A_UNIT));
  }

  #orderFigure(level: Level, { type, side }: Dressed) {
    const key = `${side} ${type}`;
    const ordered = this.#figures.get(key);
    if (ordered) return ordered;

    const book = rulebookOf(level);
    const kind = book.units.get(type);
    const standIn = standInFor(kind, kind.weapons.map((name) => book.weapons.get(name)).at(0));
    const own = [type, this.#lore.units.get(type)?.look ?? type].find((stem) =>
      this.#gallery.has(stem),
    );
    const order: { ready?: Figure; coming: Promise<unknown> } = {
      coming: this.#gallery.find(own ?? standIn).then(async (found) => {
        if (!found) throw new Error(`The shipped pack has no picture of ${standIn}.`);
        order.ready = await figureOf(
          this.atlas,
          'sheet' in found ? found : found.recoloured(coloursOf(side)),
        );
      }),
    };
    this.#figures.set(key, order);
    return order;
  }
}
