export { tactics as game } from './game.ts';
export { readPack } from './pack/read-pack.ts';
