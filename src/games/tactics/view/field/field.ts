import { Countryside, type Prop } from 'gridwright/land';
import { type Box, contains } from 'gridwright/math';
import type { Look } from '../../pack/looks.ts';
import { paintBridges, paintFords } from './crossings.ts';
import { paintDusk } from './dusk.ts';
import { paintFences } from './fences.ts';
import { paintGrid } from './grid.ts';
import { paintHills } from './hills.ts';
import { paintMarsh } from './marsh.ts';
import { paintMeadow } from './meadow.ts';
import { paintPatches } from './patches.ts';
import { paintCarpets, paintFloors } from './paving.ts';
import { paintRubble } from './rubble.ts';
import { placeScenery } from './scenery.ts';
import { Site } from './site.ts';
import { paintWalls } from './walls.ts';
import { paintWheat } from './wheat.ts';

const LATE_SUMMER_GRASS = 0x9cbb4e;
/** From the bottom up. */
const LAYERS = [
  paintMeadow,
  paintPatches,
  paintMarsh,
  paintFords,
  paintFloors,
  paintCarpets,
  paintWheat,
  paintGrid,
  paintHills,
  paintBridges,
  paintRubble,
  paintFences,
  paintWalls,
  paintDusk,
];

/** The ground and scenery of a battle, and of the world beyond its edge. */
export class Field {
  /** The map and as much of the surroundings as the camera may show. */
  readonly bounds: Box;
  readonly #site: Site;
  readonly #countryside: Countryside;

  /** `lookAt` is asked only about tiles of the map, as they are drawn, and must not change. */
  constructor(width: number, height: number, lookAt: (x: number, y: number) => Look) {
    const site = new Site(width, height, lookAt);
    this.#site = site;
    this.#countryside = new Countryside({
      width,
      height,
      green: LATE_SUMMER_GRASS,
      squared: true,
      groundAt: (x, y) => site.groundAt(x, y),
      hasRoadUnder: (x, y) => site.hasRoadUnder(x, y),
      isKeptClear: (x, y) => contains(site.map, x, y),
    });
    this.bounds = this.#countryside.bounds;
  }

  /** Paints everything flat in an area, on a context scaled to one unit a tile. */
  paint(context: CanvasRenderingContext2D, area: Box): void {
    this.#countryside.paint(context, area, {
      onTop: () => {
        for (const paintLayer of LAYERS) paintLayer(context, this.#site, area);
      },
    });
  }

  /** The standing things whose feet are in an area, in no particular order. */
  scenery(area: Box): Prop[] {
    return placeScenery(this.#site, this.#countryside, area);
  }
}
