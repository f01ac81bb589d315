// For the layers above. No subpath exports these, so they may change.

export { clockTime } from './clock-time.ts';
export { copyField, keepOwnMenu } from './copy-field.ts';
export { openHost } from './host.ts';
export { Hosted, SavesContext } from './hosted.tsx';
export type { Language } from './language.ts';
export { Router } from './router.ts';
export { LazySavesDialog } from './saves/lazy-saves-dialog.tsx';
export { translator } from './translate.ts';
