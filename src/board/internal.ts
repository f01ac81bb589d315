// What the command line needs of this layer, and the package does not export.
export { USUAL_NODES } from './analyse.ts';
