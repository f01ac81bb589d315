export type { Appraisal, Appraiser, Effort, LevelOutline } from './appraisal.ts';
export { type Bot, type BotContext, moveBot, type Seat } from './bot.ts';
export { type Port, RemoteOpponent, serveOpponent } from './bot-worker.ts';
export { checked } from './checked.ts';
export { CommandHistory, type PlayedCommand } from './command-history.ts';
export { derived } from './derived.ts';
export { type Chance, type Dice, diceOf, everyRoll } from './dice.ts';
export { type EventNote, EventNotes } from './event-notes.ts';
export type { Game, Level, PackContents } from './game.ts';
export type { Hasher } from './hash.ts';
export type { HashCheck, LogEntry, MatchHistory, Moment } from './history.ts';
export { Match } from './match.ts';
export { type Play, seatBot, startPlay } from './play.ts';
export { type FilePlace, InputError, type Problem, Problems } from './problem.ts';
export { parseReplay, type Replay, recordReplay, verifyReplay } from './replay.ts';
export type { Retraced } from './retracer.ts';
export { type Outcome, type Refusal, type Rules, type Verdict, verdict } from './rules.ts';
export {
  type PlayResult,
  type RefusedLine,
  type RunOptions,
  resultOf,
  run,
  type ScriptLine,
} from './run.ts';
export { recordSave, resumeSave, type Save } from './save.ts';
export type { Json } from './serialise.ts';
export type { StandardSchema } from './standard-schema.ts';
export { StepNotes } from './step-notes.ts';
export { type Versioned, versioned } from './versioned.ts';
