import { Problems } from 'gridwright/core';
import {
  decodeText,
  field,
  foldName,
  type PackFile,
  quote,
  readCatalog,
  suggest,
  unknownWord,
} from 'gridwright/formats';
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
  const known = new Set([...ownKeys, ...Object.keys(PHRASES.en)].map(foldName));
  const orphans = orphansIn(file, known, { things, levels }, problems);
  const models = new Map([
    ...Object.entries(PHRASES.en),
    ...[...ownKeys, ...orphans].map((key) => [key, ''] as const),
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

/** The keys of things that the pack does not have, as after a renaming. Each thing gets one warning. */
function orphansIn(
  file: PackFile,
  known: ReadonlySet<string>,
  { things, levels }: Subjects,
  problems: Problems,
): Set<string> {
  const orphans = new Set<string>();
  const warned = new Set<string>();
  // The catalog's reader reports a file that cannot be decoded.
  const text = new Problems().attempt(() => decodeText(file.bytes, file.path)) ?? '';
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const [, key, sort, thing] = /^\s*((name|about|title)\.([^\s:=]+))/.exec(foldName(line)) ?? [];
    if (key === undefined || known.has(key)) return;
    orphans.add(key);
    if (warned.has(thing)) return;
    warned.add(thing);
    const nearest = suggest(thing, sort === 'title' ? levels : things);
    const hint = nearest === undefined ? '' : `. Did you mean ${quote(`${sort}.${nearest}`)}?`;
    const what = sort === 'title' ? 'level' : 'tower, unit, spell or singer';
    problems.warn(
      { file: file.path, line: index + 1 },
      `no ${what} is called ${quote(thing)}, so its words are never shown${hint}`,
    );
  });
  return orphans;
}
