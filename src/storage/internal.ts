// For the layers above. No subpath exports these, so they may change.

export { BackupError, readBackup, writeBackup } from './backup/file.ts';
export { type Merged, mergeRecords } from './backup/merge.ts';
export { Records, recordsToExport, reviseRecords } from './backup/records.ts';
export {
  discard,
  isSetAside,
  isUnderWay,
  listSetAside,
  type Place,
  type SetAside,
  setAside,
  takeUp,
} from './backup/set-aside.ts';
export { FILES, LABELS } from './engine-keys.ts';
export { askToPersist } from './persist.ts';
export { loadSettings } from './settings.ts';
export type { Trouble } from './store.ts';
export { askToSave, openPlayOf } from './under-way.ts';
