export { Annals, type Noted } from './annals.ts';
export type { Appraisal, Appraiser, Outline } from './appraisal.ts';
export { type Bot, moveBot, type Seat, type Table } from './bot.ts';
export { type Port, RemoteOpponent, serveOpponent } from './bot-worker.ts';
export { checked } from './checked.ts';
export { Chronicle, type Deed } from './chronicle.ts';
export { derived } from './derived.ts';
export { type Chance, type Dice, diceOf, everyRoll } from './dice.ts';
export type { Contents, Game, Level } from './game.ts';
export type { Hasher } from './hash.ts';
export { type Check, Divergence, type History, type LogEntry, type Moment } from './history.ts';
export { Margin } from './margin.ts';
export { Match } from './match.ts';
export { type Play, seatBot, startPlay } from './play.ts';
export { formatProblem, InputError, type Place, type Problem, Problems } from './problem.ts';
export { openReplay, parseReplay, type Replay, recordReplay, verifyReplay } from './replay.ts';
export { type Retraced, Retracer } from './retracer.ts';
export { type Outcome, type Refusal, type Rules, type Verdict, verdict } from './rules.ts';
export {
  type RefusedLine,
  type Result,
  type RunOptions,
  resultOf,
  run,
  type ScriptLine,
} from './run.ts';
export { recordSave, resumeSave, type Save } from './save.ts';
export type { Json } from './serialise.ts';
export { type Versioned, versioned } from './versioned.ts';
