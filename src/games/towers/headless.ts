export { towers as game } from './game.ts';
export { readLevels } from './pack/read-pack.ts';
