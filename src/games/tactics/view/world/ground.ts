import { cellsIn, type Prop } from 'gridwright/land';
import { type Box, overlaps, widen } from 'gridwright/math';
import {
  type Camera,
  Chunks,
  type LevelGround,
  PaintedGround,
  type Picture,
  type SheetImage,
  type SpriteLayer,
} from 'gridwright/stage';
import type { Container } from 'pixi.js';
import { usualLook } from '../../pack/looks.ts';
import type { Lore } from '../../pack/lore.ts';
import { Battle } from '../../rules/battle.ts';
import { CLOSED } from '../../rules/level.ts';
import type { Art } from '../art.ts';
import { Field } from '../field/index.ts';

const BEYOND_A_SHEET = '#2b1d26';
/** A hair of overlap keeps seams from opening between a sheet's frames. */
const OVERLAP = 1.02;

/** The field of a battle as it stands now, whatever happens to the battle later. */
export function fieldOf({ level, state }: Battle, lore: Lore): Field {
  const frozen = new Battle(level, {
    ...state,
    units: [],
    walls: state.walls.map((wall) => ({ ...wall })),
  });
  return new Field(frozen.width, frozen.height, (x, y) => {
    const { name, costs, breaks } = frozen.terrainAt({ x, y });
    return (
      lore.terrains.get(name)?.look ??
      (breaks ? 'cracked-wall' : usualLook(name, costs.foot !== CLOSED))
    );
  });
}

/** Paints a battle whose terrains are a sheet's tags, on a context scaled to one unit a tile. */
export function paintFromSheet(
  context: CanvasRenderingContext2D,
  battle: Battle,
  image: SheetImage,
  area: Box,
): void {
  const { sheet } = image;
  context.fillStyle = BEYOND_A_SHEET;
  context.fillRect(area.x, area.y, area.width, area.height);
  for (const [x, y] of cellsIn(area).filter(([x, y]) => battle.contains({ x, y }))) {
    const frame = sheet.frameAt(sheet.tag([battle.terrainAt({ x, y }).name]) ?? sheet.tags[0], 0);
    const { width, height } = sheet.frames[frame].size;
    context.save();
    context.transform(OVERLAP / width, 0, 0, OVERLAP / height, x, y);
    image.draw(context, frame);
    context.restore();
  }
}

/** The ground and what stands on it for good. It leaves the stage when its signal aborts. */
export interface Ground {
  readonly below: Container;
  /** What hangs over the units. */
  readonly above?: Container;
  draw(
    battle: Battle,
    camera: Camera,
    flat: SpriteLayer,
    standing: SpriteLayer,
    clock: number,
  ): void;
}

export function tiledGround(ground: LevelGround, camera: Camera, signal: AbortSignal): Ground {
  const { below, above, animate } = ground.show(camera, signal);
  return { below, above, draw: (_battle, _camera, _flat, _standing, clock) => animate(clock) };
}

/** From the shipped art set, or from a sheet's tags. */
export class CodedGround implements Ground {
  readonly below: Container;
  readonly #painted: PaintedGround;
  readonly #art: Art;
  readonly #palette: SheetImage | undefined;
  readonly #scenery: Chunks<Prop[]>;
  readonly #tiles = new Map<number, Picture>();

  constructor(
    battle: Battle,
    lore: Lore,
    art: Art,
    palette: SheetImage | undefined,
    signal: AbortSignal,
  ) {
    const field = fieldOf(battle, lore);
    this.#art = art;
    this.#palette = palette;
    this.#scenery = new Chunks(8, (area) => (palette ? [] : field.scenery(area)));
    this.#painted = new PaintedGround((context, area) => {
      context.fillStyle = BEYOND_A_SHEET;
      if (palette) context.fillRect(area.x, area.y, area.width, area.height);
      else field.paint(context, area);
    }, signal);
    this.below = this.#painted.container;
    signal.addEventListener('abort', () => this.below.destroy());
  }

  draw(
    battle: Battle,
    camera: Camera,
    flat: SpriteLayer,
    standing: SpriteLayer,
    clock: number,
  ): void {
    const { view } = camera;
    this.#painted.update(camera);
    if (this.#palette) this.#drawTiles(this.#palette, battle, view, flat, clock);
    for (const props of this.#scenery.within(widen({ ...view, height: view.height + 2 }, 1))) {
      for (const { picture: stem, x, y, ...look } of props) {
        const picture = this.#art.still(stem);
        const [width, height] = [picture.box.width * look.scale, picture.box.height * look.scale];
        const extent = { x: x - width, y: y - height, width: 2 * width, height: height + 0.5 };
        if (overlaps(extent, view)) standing.draw(picture, x, y, look);
      }
    }
  }

  #drawTiles(
    palette: SheetImage,
    battle: Battle,
    view: Box,
    flat: SpriteLayer,
    clock: number,
  ): void {
    const { sheet } = palette;
    const frames = new Map(
      battle.level.terrains.map(({ name }) => [
        name,
        sheet.frameAt(sheet.tag([name]) ?? sheet.tags[0], clock),
      ]),
    );
    const [right, bottom] = [view.x + view.width, view.y + view.height];
    for (let y = Math.max(0, Math.floor(view.y)); y < Math.min(battle.height, bottom); y++) {
      for (let x = Math.max(0, Math.floor(view.x)); x < Math.min(battle.width, right); x++) {
        const picture = this.#tileOf(palette, frames.get(battle.terrainAt({ x, y }).name) ?? 0);
        flat.draw(picture, x, y, { scale: OVERLAP });
      }
    }
  }

  #tileOf(palette: SheetImage, frame: number): Picture {
    const { width, height } = palette.sheet.frames[frame].size;
    const picture =
      this.#tiles.get(frame) ??
      this.#art.atlas.addPainting({ x: 0, y: 0, width: 1, height: 1 }, 1, (context) => {
        context.scale(1 / width, 1 / height);
        palette.draw(context, frame);
      });
    this.#tiles.set(frame, picture);
    return picture;
  }
}
