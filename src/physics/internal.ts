// For the layers above. No subpath exports these, so they may change.

export { cornersOf, isCircle } from './shape.ts';
