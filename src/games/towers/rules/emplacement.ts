import { Area } from './area.ts';
import type { Aid } from './banners.ts';
import type { Battle } from './battle.ts';
import { type TowerKind, takesAim } from './kinds.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import type { Tower } from './state.ts';

/** A tower with all that its tick asks about. It holds until any tower is built, changed or sold. */
export interface Emplacement {
  readonly tower: Tower;
  readonly kind: TowerKind;
  /** What its neighbours do for it. */
  readonly aid: Aid;
  readonly range: number;
  /** Holds all that it can see. */
  readonly area: Area;
  /** It sees all of that area. */
  readonly isDisc: boolean;
  /** 1 for each kind of unit that it can affect. */
  readonly affects: Uint8Array;
  /** Only for one that aims, where a single field says who is foremost. */
  readonly outlook: Outlook | undefined;
  readonly pulses: boolean;
  readonly aims: boolean;
  /** It has a turret, which follows a target while it reloads. */
  readonly turns: boolean;
}

export function emplaceAll(battle: Battle): Emplacement[] {
  return battle.state.towers.map((tower) => emplace(battle, tower));
}

function emplace(battle: Battle, tower: Tower): Emplacement {
  const { level, figures, grid } = battle;
  const kind = level.towers[tower.kind];
  const aims = takesAim(kind);
  const range = battle.rangeOf(tower);
  // A diamond is of whole tiles, whose corners stick out of its circle.
  const radius = kind.shape === 'diamond' ? range + 1 : range;
  const area = new Area(grid.width, grid.height).around(tower.x + 0.5, tower.y + 0.5, radius);
  return {
    tower,
    kind,
    aid: battle.aidOf(tower),
    range,
    area,
    isDisc: kind.shape === 'circle' && kind.blind === 0,
    affects: figures.affects[tower.kind],
    outlook: aims && figures.seesPlainly[tower.kind] ? outlookOf(area, battle.field) : undefined,
    pulses: kind.shot === 'frost',
    aims,
    turns: kind.turn > 0 && kind.shot !== 'bolt',
  };
}
