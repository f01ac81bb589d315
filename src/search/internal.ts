// For the layers above. No subpath exports these, so they may change.

export { USUAL_MEMORY } from './alpha-beta.ts';
export { MOST_PLIES, promisingMoves } from './searchable.ts';
