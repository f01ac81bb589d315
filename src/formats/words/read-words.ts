import { Problems } from '../../core/index.ts';
import { MOST_ERRORS } from '../catalog/blocks.ts';
import { field } from '../catalog/field.ts';
import { readCatalog } from '../catalog/read-catalog.ts';
import type { CatalogSchema } from '../catalog/schema.ts';
import { statementsOf } from '../catalog/statements.ts';
import { decodeText } from '../decode-text.ts';
import { foldName } from '../fold-name.ts';
import { LIMIT } from '../limits.ts';
import type { Pack, PackFile } from '../pack.ts';
import { suggest } from '../suggest.ts';
import { quote, unknownWord } from '../wording.ts';
import { checkMessage } from './check-message.ts';
import { LANGUAGES, type Phrasebook, type Words, withShared } from './phrasebook.ts';
import { checkTerm } from './terms.ts';

/** What a pack has that it may give words to, by folded names. */
export interface Subjects {
  /** Each may have a `name.…` and an `about.…`. */
  readonly things: readonly string[];
  /** Each may have a `title.…` and a `tip.…`. */
  readonly levels: readonly string[];
}

const KEYS_OF = { things: ['name', 'about'], levels: ['title', 'tip'] };

/** The key of some words for a thing or a level, as in `name.iron-sword`. */
export function keyFor(sort: 'name' | 'about' | 'title' | 'tip', subject: string): string {
  return `${sort}.${foldName(subject).replaceAll(' ', '-')}`;
}

/** The terms that `words.txt` may rename. Its other keys depend on the pack. */
export function termSchema({ terms }: Phrasebook): CatalogSchema {
  const term = field.custom((text, what) => checkTerm(text.normalize('NFC'), what)).optional();
  const properties = Object.fromEntries(Object.keys(terms).map((key) => [key, term]));
  return { kind: 'words', most: 50, properties };
}

/** Reads `words.txt`, if there is one: a block for each language, with a line for each message. */
export function readWords(
  pack: Pack,
  book: Phrasebook,
  subjects: Subjects,
  problems: Problems,
): Words {
  const file = problems.attempt(() => pack.find('words.txt'));
  if (!file) return {};
  const ownKeys = [
    ...subjects.things.flatMap((thing) => [keyFor('name', thing), keyFor('about', thing)]),
    ...subjects.levels.flatMap((level) => [keyFor('title', level), keyFor('tip', level)]),
  ];
  const usual = withShared(book.english, 'en');
  const known = new Set([...ownKeys, ...Object.keys(usual)].map(foldName));
  const orphans = orphansIn(file, known, subjects, problems);
  const models = new Map([
    ...Object.entries(usual),
    ...[...ownKeys, ...orphans].map((key) => [key, ''] as const),
  ]);
  const messages = Object.fromEntries(
    [...models].map(([key, model]) => [
      foldName(key),
      field.customText((text) => checkMessage(text.normalize('NFC'), model)).optional(),
    ]),
  );
  const terms = termSchema(book);
  const schema = { ...terms, properties: { ...messages, ...terms.properties } };
  const keys = [...models.keys(), ...Object.keys(book.terms)];

  const words: Words = {};
  for (const entry of readCatalog(file, schema, problems)) {
    const language = LANGUAGES.find((code) => code === entry.key);
    if (!language) {
      problems.error(entry.place, unknownWord(entry.name, 'a language of the game', LANGUAGES));
      continue;
    }
    words[language] = Object.fromEntries(
      keys.flatMap((key) => {
        const message = entry.values[foldName(key)];
        return typeof message === 'string' ? [[key, message]] : [];
      }),
    );
  }
  return words;
}

/** The keys of things that the pack does not have, as after a renaming. Each thing gets one warning. */
function orphansIn(
  file: PackFile,
  known: ReadonlySet<string>,
  subjects: Subjects,
  problems: Problems,
): Set<string> {
  const orphans = new Set<string>();
  const warned = new Set<string>();
  // The catalog's reader reports a file that cannot be decoded.
  const text = new Problems().attempt(() => decodeText(file.bytes, file.path)) ?? '';
  for (const { keyword, line } of statementsOf(text)) {
    // Past this the file is junk, and the catalog's reader says so.
    if (orphans.size === MOST_ERRORS || keyword.length > LIMIT.lineLength) break;
    const [key = '', sort = '', name = ''] = /^(\w+)\.(.+)/.exec(foldName(keyword)) ?? [];
    const list = (['things', 'levels'] as const).find((one) => KEYS_OF[one].includes(sort));
    if (!list || known.has(key)) continue;
    orphans.add(key);
    if (warned.has(name)) continue;
    warned.add(name);
    const nearest = suggest(name, subjects[list])?.replaceAll(' ', '-');
    const hint = nearest === undefined ? '' : `. Did you mean ${quote(`${sort}.${nearest}`)}?`;
    const what = list === 'levels' ? 'no level' : 'nothing in the pack';
    problems.warn(
      { file: file.path, line },
      `${what} is called ${quote(name)}, so its words are never shown${hint}`,
    );
  }
  return orphans;
}
