// What the command line needs of this layer, and the package does not export.
export { USUAL_MEMORY } from './alpha-beta.ts';
