// What the command line needs of this layer, and the package does not export.
export { filesIn } from './files-in.ts';
export { ADDED_PATHS, installable, installablePage, VERSION_HEADER } from './installable.ts';
