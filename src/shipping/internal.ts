// For the layers above. No subpath exports these, so they may change.

export { filesIn } from './files-in.ts';
export { ADDED_PATHS, installable, installablePage, VERSION_HEADER } from './installable.ts';
