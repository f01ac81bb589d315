// For the layers above. No subpath exports these, so they may change.

export { fromBase64, toBase64 } from './base64.ts';
export { parseAt } from './checked.ts';
export { Hasher, hashOf } from './hash.ts';
export { fold, quickCopy } from './plain-data.ts';
export { formatProblem } from './problem.ts';
export { openReplay } from './replay.ts';
export { Retracer } from './retracer.ts';
export { MOST_COMMANDS, MOST_SECONDS } from './run.ts';
export { haveSameFigures } from './same-figures.ts';
export { deserialise, serialise } from './serialise.ts';
export { checkFormat, isNewer } from './versioned.ts';
export { answerOn, type Port, WorkerLine } from './worker-line.ts';
