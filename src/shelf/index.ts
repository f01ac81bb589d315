// For the command line. The page imports file by file, so that it fetches only what it needs.
export { adviceOn } from './advice.ts';
export { type Label, labelOf } from './label.ts';
export { type OpenPack, openPack } from './open-pack.ts';
export { recordedGame } from './recorded-game.ts';
export { onShelf, SHELF, type ShelfEntry, shippedBehind, toolsOf } from './shelf.ts';
export { CHANGES_PATH, OWN_PACK_PATH, SITE_PATH, type Site, shippedPackPath } from './site.ts';
