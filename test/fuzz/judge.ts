import { InputError } from 'gridwright/core';

/** What the JavaScript engine says of a fault in a program, which a catch may have passed on as the file's. */
const ENGINE_TALK =
  /Cannot (?:read|set|destructure|convert|create|assign|use 'in')|is not (?:a function|iterable|a constructor|defined|valid JSON|an entry object)|Maximum call stack|Invalid (?:array|typed array|string|count|code point|regular)|allocation failed|out of bounds|outside the bounds|should be a multiple of|in JSON at|Unexpected (?:token|end)|not correctly encoded|\[object \w+\]|\[native code\]|(?<!received |Ink.*)\b(?:undefined|NaN)\b/;
const LONGEST_MESSAGE = 1000;

/** Why an error is no proper refusal of an input, if it is not. */
export function faultIn(error, input) {
  if (!(error instanceof InputError)) return String(error?.stack ?? error);
  if (!error.problems.some(({ severity }) => severity === 'error'))
    return 'a refusal with no error';
  for (const { file, line, message } of error.problems) {
    const shown = `${file}:${line}: ${message.slice(0, 300)}`;
    if (!file || !(line === undefined || (Number.isInteger(line) && line >= 1)))
      return `a message with no proper place: ${shown}`;
    if (!/\S \S/.test(message) || message.length > LONGEST_MESSAGE)
      return `a message that is no sentence: ${shown}`;
    // A message may quote the input.
    const talk = ENGINE_TALK.exec(message)?.[0];
    if (talk && !input.includes(talk)) return `a message that is not for a person: ${shown}`;
  }
  return undefined;
}
