import type { FigureHeading } from 'gridwright/formats';
import { contains, length } from 'gridwright/math';
import { findEnemy } from '../../rules/enemies.ts';
import type { Troop } from '../../rules/kinds.ts';
import { TICKS_PER_SECOND } from '../../rules/level.ts';
import type { Soldier, Squad } from '../../rules/state.ts';
import type { Sendings } from '../art.ts';
import { type Figure, headingOf } from '../figure.ts';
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
  heading: FigureHeading;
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
    const { isWalking, heading } = this.#bearingOf(frame, soldier);
    const sinceBlow = troop.reload - soldier.wait;
    const swing = soldier.wait > 0 && sinceBlow < SWING_TICKS ? 1 - sinceBlow / SWING_TICKS : 0;
    const y = soldier.y + FOOT;
    const pose = soldierPose(isWalking ? frame.time * 2.4 : undefined, swing);
    const blow = sinceBlow / TICKS_PER_SECOND;
    const strikes = soldier.wait > 0 && blow < (figure.secondsOf('attack') ?? 0);
    const action = strikes ? 'attack' : isWalking ? 'walk' : 'idle';
    const { picture, flip } = figure.show({
      ...heading,
      pose,
      action,
      seconds: strikes ? blow : frame.time,
    });
    frame.standing.draw(picture, soldier.x, y, { flip });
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
      heading: { isLeft: false },
    };
    this.#bearings.set(soldier, bearing);
    if (time - bearing.time > 0.05) {
      const isWalking = length(x - bearing.x, y - bearing.y) > 0.02;
      Object.assign(bearing, {
        x,
        y,
        time,
        isWalking,
        heading: isWalking ? headingOf(x - bearing.x, y - bearing.y) : bearing.heading,
      });
    }
    const foe = findEnemy(state.enemies, soldier.foe);
    if (foe >= 0) bearing.heading = headingOf(state.enemies.x[foe] - x, state.enemies.y[foe] - y);
    return bearing;
  }
}
