export { appraiser } from './appraiser.ts';
export { tactics as game } from './game.ts';
export { advise } from './pack/advise.ts';
export { castingOf } from './pack/casting.ts';
export { inspectTable } from './pack/inspect-table.ts';
export { readPack } from './pack/read-pack.ts';
export { RULE_SCHEMAS as tunables } from './pack/schemas.ts';
export { PHRASEBOOK as phrasebook } from './phrases.ts';
