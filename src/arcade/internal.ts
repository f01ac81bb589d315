// For the layers above. No subpath exports these, so they may change.

export { type ArcadePlay, HZ, scoreOf, situationOf } from './contract.ts';
export {
  type Command,
  commandFor,
  isMomentary,
  type Kind,
  kindOf,
  type Reading,
} from './controls.ts';
