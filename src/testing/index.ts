export { type CheckOptions, checkGame, checkRules } from './contract.ts';
