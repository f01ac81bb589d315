import { type Camera, PaintedGround, type ShownGround } from 'gridwright/stage';
import { Container } from 'pixi.js';
import { type Land, paintGround } from '../land/index.ts';

/** A land's ground on the stage: the pack's own tiles, or painted by code. */
export function showGround(land: Land, camera: Camera, signal: AbortSignal): ShownGround {
  if (land.tiles) return land.tiles.ground.show(camera, signal);
  const painted = new PaintedGround((context, area) => paintGround(context, land, area), signal);
  return {
    below: painted.container,
    above: new Container(),
    animate: () => painted.update(camera),
  };
}
