export { appraiser } from './appraiser.ts';
export { advise } from './pack/advise.ts';
export { RULE_SCHEMAS as tunables } from './pack/schemas.ts';
