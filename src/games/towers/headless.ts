export { towers as game } from './game.ts';
export { readPack } from './pack/read-pack.ts';
