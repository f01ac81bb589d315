import type { Problems } from '../core/index.ts';
import type { Pack } from '../formats/index.ts';
import { MOST_CLASSES, type PlanLegend, planSchemaOf, readPlans } from '../formats/internal.ts';

/**
 * The `levels` and the `levelSchema` of a game whose levels are the Tiled maps of its pack. Each is a `MapPlan`.
 *
 * @example
 * arcadeGame({
 *   ...tiledLevels({ tileSize: 32, tiles: ['solid'], things: { start: { isSingle: true }, coin: {} } }),
 */
export function tiledLevels<Kind extends string>(legend: PlanLegend<Kind>) {
  if (legend.tiles.length > MOST_CLASSES)
    throw new RangeError(`A legend may have ${MOST_CLASSES} classes of tile at most.`);
  return {
    levels: (pack: Pack, problems: Problems) => readPlans(pack, legend, problems),
    levelSchema: planSchemaOf(legend),
  };
}
