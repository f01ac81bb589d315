// What the command line needs of this layer, and the package does not export.
export { parseAt } from './checked.ts';
export { hashOf } from './hash.ts';
export { MOST_SECONDS } from './run.ts';
export { checkFormat } from './versioned.ts';
