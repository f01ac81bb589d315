// For the layers above. No subpath exports these, so they may change.

export { copyField, keepOwnMenu } from './controls/copy-field.ts';
export { openHost } from './page/host.ts';
export { Hosted, SavesContext } from './page/hosted.tsx';
export { Router } from './page/router.ts';
export { clockTime } from './past/clock-time.ts';
export { LazySavesDialog } from './saves/lazy-saves-dialog.tsx';
export type { Language } from './words/language.ts';
export { translator } from './words/translate.ts';
