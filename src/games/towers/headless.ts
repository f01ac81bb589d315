export { appraiser } from './appraiser.ts';
export { towers as game } from './game.ts';
export { advise } from './pack/advise.ts';
export { castingOf } from './pack/casting.ts';
export { readPack } from './pack/read-pack.ts';
export { RULE_SCHEMAS as tunables } from './pack/schemas.ts';
export { PHRASEBOOK as phrasebook } from './phrases.ts';
