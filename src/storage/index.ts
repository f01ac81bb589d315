export { Progress } from './progress.ts';
export type { Settings } from './settings.ts';
export { type Slot, Store, type Trouble } from './store.ts';
export {
  keepSaved,
  listUnderWay,
  openUnderWay,
  type Saveable,
  savingOf,
  type UnderWay,
  type UnderWaySlot,
} from './under-way.ts';
