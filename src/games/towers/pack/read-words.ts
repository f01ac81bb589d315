import type { Problems } from 'gridwright/core';
import { field, foldName, type PackFile, readCatalog, unknownWord } from 'gridwright/formats';
import { LANGUAGES, type Language, PHRASES } from '../phrases.ts';
import { checkMessage } from './look/check-message.ts';

/** A pack's own messages, by their keys. */
export type Words = Partial<Record<Language, Readonly<Record<string, string>>>>;

export interface Subjects {
  /** Whatever may have a `name.…` and an `about.…`, folded. */
  readonly things: readonly string[];
  /** Each may have a `title.…`. */
  readonly levels: readonly string[];
}

/** Reads `words.txt`: a block for each language, and in it a line for each message. */
export function readWords(file: PackFile, { things, levels }: Subjects, problems: Problems): Words {
  const ownKeys = [
    ...things.flatMap((thing) => [`name.${thing}`, `about.${thing}`]),
    ...levels.map((level) => `title.${level}`),
  ];
  const models = new Map([
    ...ownKeys.map((key) => [key, ''] as const),
    ...Object.entries(PHRASES.en),
  ]);
  const properties = Object.fromEntries(
    [...models].map(([key, model]) => [
      foldName(key),
      field.customText((text) => checkMessage(text.normalize('NFC'), model)).optional(),
    ]),
  );

  const words: Words = {};
  for (const entry of readCatalog(file, { kind: 'words', most: 50, properties }, problems)) {
    const language = LANGUAGES.find((code) => code === entry.key);
    if (!language) {
      problems.error(entry.place, unknownWord(entry.name, 'a language of the game', LANGUAGES));
      continue;
    }
    words[language] = Object.fromEntries(
      [...models.keys()].flatMap((key) => {
        const message = entry.values[foldName(key)];
        return message === undefined ? [] : [[key, message]];
      }),
    );
  }
  return words;
}
