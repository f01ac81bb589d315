import { contains, length } from 'gridwright/math';
import { findEnemy } from '../../rules/enemies.ts';
import type { Troop } from '../../rules/kinds.ts';
import type { Soldier, Squad } from '../../rules/state.ts';
import type { Sendings } from '../art.ts';
import type { Figure } from '../figure.ts';
import { soldierPose } from '../poses.ts';
import type { Cover } from './cover.ts';
import type { Frame } from './frame.ts';
import { drawHealth, FOOT } from './walkers.ts';

const SWING_TICKS = 14;

interface Bearing {
  x: number;
  y: number;
  time: number;
  isWalking: boolean;
  facesLeft: boolean;
}

/** Draws the soldiers of barracks and spells. */
export class Soldiers {
  readonly #bearings = new WeakMap<Soldier, Bearing>();

  draw(frame: Frame, cover: Cover): void {
    const { battle, art, view } = frame;
    const drawSquad = ({ soldiers }: Squad, troop: Troop, { soldier: figure }: Sendings) => {
      for (const soldier of soldiers) {
        if (!figure || soldier.health === 0 || !contains(view, soldier.x, soldier.y)) continue;
        cover.keepInSight(soldier.x, soldier.y - 0.25, soldier.y + FOOT);
        this.#drawOne(frame, soldier, troop, figure);
      }
    };
    const { level, state } = battle;
    for (const { squad, kind } of state.towers)
      if (squad) drawSquad(squad, level.towers[kind], art.towers[kind]);
    for (const squad of state.militias)
      drawSquad(squad, level.spells[squad.spell], art.spells[squad.spell]);
  }

  #drawOne(frame: Frame, soldier: Soldier, troop: Troop, figure: Figure): void {
    const { isWalking, facesLeft } = this.#bearingOf(frame, soldier);
    const sinceBlow = troop.reload - soldier.wait;
    const swing = soldier.wait > 0 && sinceBlow < SWING_TICKS ? 1 - sinceBlow / SWING_TICKS : 0;
    const y = soldier.y + FOOT;
    const pose = soldierPose(isWalking ? frame.time * 2.4 : undefined, swing);
    frame.standing.draw(figure.pose(pose), soldier.x, y, { flip: facesLeft });
    drawHealth(
      frame,
      soldier.health / troop.health,
      soldier.x,
      y + figure.portrait.box.y - 0.1,
      0.75,
    );
  }

  /** The state has no heading, so that is read from how it has moved. */
  #bearingOf({ battle: { state }, time }: Frame, soldier: Soldier): Bearing {
    const { x, y } = soldier;
    const bearing = this.#bearings.get(soldier) ?? {
      x,
      y,
      time,
      isWalking: false,
      facesLeft: false,
    };
    this.#bearings.set(soldier, bearing);
    if (time - bearing.time > 0.05) {
      const isWalking = length(x - bearing.x, y - bearing.y) > 0.02;
      Object.assign(bearing, {
        x,
        y,
        time,
        isWalking,
        facesLeft: isWalking ? x < bearing.x : bearing.facesLeft,
      });
    }
    const foe = findEnemy(state.enemies, soldier.foe);
    if (foe >= 0) bearing.facesLeft = state.enemies.x[foe] < x;
    return bearing;
  }
}
