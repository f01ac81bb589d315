export { band, blotch, fill, oval, pebble, tuft } from './brush.ts';
export { cellsIn } from './cells.ts';
export { mix } from './colour.ts';
export { Countryside } from './countryside.ts';
export { drift, Luck } from './luck.ts';
export type { Ground, Plan } from './plan.ts';
export type { Prop } from './prop.ts';
export { shapeOf } from './shape.ts';
export { TREE_SIZES } from './trees.ts';
