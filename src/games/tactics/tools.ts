export { appraiser } from './appraiser.ts';
export { advise } from './pack/advise.ts';
export { inspectTable } from './pack/inspect-table.ts';
export { RULE_SCHEMAS as tunables } from './pack/schemas.ts';
