export { bounce, type Contact, contactOf, pushOut, takeTouching, touches } from './contact.ts';
export {
  accelerate,
  capSpeed,
  coast,
  drag,
  keepWithin,
  launch,
  type Moving,
  move,
  wrap,
} from './motion.ts';
export type { Block, Circle, Polygon, Shape } from './shape.ts';
export { SpatialGrid } from './spatial-grid.ts';
export { type Impact, moveAmong, sweep } from './sweep.ts';
export { moveOnTiles, type Stopped, type Tiles } from './tiles.ts';
