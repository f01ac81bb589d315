export type { Cell, Size } from './cell.ts';
export { type Chokepoints, findChokepoints } from './chokepoints.ts';
export { findPath, type Path } from './find-path.ts';
export { type FlowField, flowField, NO_WAY } from './flow-field.ts';
export { Grid } from './grid.ts';
export { HEADING_X, HEADING_Y, NO_HEADING } from './headings.ts';
export { type CostOf, type MovementRange, movementRange } from './movement-range.ts';
export { manhattan, rangeRing, rangeRings } from './range-ring.ts';
