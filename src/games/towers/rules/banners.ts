import type { Cell } from 'gridwright/grid';
import { isBanner, type TowerKind } from './kinds.ts';
import { reachesTile } from './range.ts';
import type { Tower } from './state.ts';

/** What a tower's damage and its range are multiplied by. */
export interface Aid {
  readonly power: number;
  readonly reach: number;
}

export const NO_AID: Aid = { power: 1, reach: 1 };

/** Each tower gets the best boost and the best extension in reach; they do not add up. */
export function aidsOf(kinds: readonly TowerKind[], towers: readonly Tower[]): Map<Tower, Aid> {
  const aids = new Map<Tower, Aid>();
  for (const banner of towers) {
    const kind = kinds[banner.kind];
    if (!isBanner(kind) || banner.sale > 0) continue;
    for (const tower of towers) {
      if (tower === banner || !isAidedBy(kind, banner, kinds[tower.kind], tower)) continue;
      const { power, reach } = aids.get(tower) ?? NO_AID;
      aids.set(tower, {
        power: Math.max(power, 1 + kind.boost),
        reach: Math.max(reach, 1 + kind.extend),
      });
    }
  }
  return aids;
}

/** A tower that does not fight has nothing to strengthen. */
export function isAidedBy(banner: TowerKind, from: Cell, kind: TowerKind, at: Cell): boolean {
  return kind.shot !== 'none' && reachesTile(banner, from, at);
}
