export { tactics as game } from './game.ts';
export { castingOf } from './pack/casting.ts';
export { readPack } from './pack/read-pack.ts';
export { PHRASEBOOK as phrasebook } from './phrases.ts';

export const tools = () => import('./tools.ts');
