// For the layers above. No subpath exports these, so they may change.

export { clockTime } from './clock-time.ts';
export { copyField, keepOwnMenu } from './copy-field.ts';
export { openHost } from './host.ts';
export { Hosted, SavesContext, SavesDialog } from './hosted.tsx';
export type { Language } from './language.ts';
export { Router } from './router.ts';
export { translator } from './translate.ts';
