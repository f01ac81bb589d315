// What the command line needs of this layer, and the package does not export.
export { mayHoldPackFiles } from './is-pack-file.ts';
export { LIMIT, MIB, PACK_TOO_LARGE } from './limits.ts';
export { withShared } from './words/phrasebook.ts';
