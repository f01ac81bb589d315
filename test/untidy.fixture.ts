import Papa from 'papaparse';
import { SAVED_AS, UNTIDY } from '../src/formats/files.fixture.ts';
import { SCHEMAS as TACTICS } from '../src/games/tactics/pack/schemas.ts';
import { SCHEMAS as TOWERS } from '../src/games/towers/pack/schemas.ts';

/** Each reader, by the paths of its files. The first that fits is the one. */
const READERS = {
  'pack.txt': /^pack\.txt$/,
  'text maps': /^maps\/.*\.txt$/,
  catalogs: /\.txt$/,
  tables: /\.csv$/,
  scripts: /\.jsonl$/,
  Tiled: /\.(?:tmx|tsx)$/,
  sheets: /\.json$/,
  Ink: /\.ink$/,
  MML: /\.mml$/,
};

export const readerOf = (path) => Object.keys(READERS).find((name) => READERS[name].test(path));

const forAll = (save) => Object.fromEntries(Object.keys(READERS).map((name) => [name, save]));
const forCatalogs = (save) => ({ 'pack.txt': save, catalogs: save });

const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** With a non-breaking space at its end, so that not even a file of ASCII is UTF-8 any more. */
function inWindows1252(text) {
  const narrow = `${text}\u00a0`.replace(/[\u0100-\uffff]/g, (letter) =>
    WINDOWS_1252.includes(letter)
      ? String.fromCharCode(0x80 + WINDOWS_1252.indexOf(letter))
      : letter,
  );
  return /[\u0100-\uffff]/.test(narrow) ? text : Buffer.from(narrow, 'latin1');
}

/** Rewrites each indented line of a catalog. `traits` are its field's, if the game's rules read it. */
const eachProperty = (rewrite) => (text, path, game) => {
  const schemas = game === 'tactics' ? TACTICS : TOWERS;
  // Players see its values as they are written.
  const { properties } = path === 'words.txt' ? {} : (schemas[path] ?? {});
  return text.replace(/^ +([^\s#]+) +(.*?)( +# .*)?$/gm, (_, keyword, value, comment = '') => {
    const { traits = { isProse: keyword !== 'game' } } = properties?.[keyword] ?? {};
    return `  ${rewrite(keyword, value, traits)}${comment}`;
  });
};

const eachValue = (rewrite) =>
  eachProperty((keyword, value, traits) => `${keyword} ${rewrite(value, traits)}`);

const asTable =
  (delimiter, rewrite = (rows) => rows, options = {}) =>
  (text) =>
    Papa.unparse(rewrite(Papa.parse(text.trim()).data), { delimiter, newline: '\n', ...options });

/** The same for the cells of the column `hit`, which holds per cents. */
const eachChance = (rewrite) => (rows) =>
  rows.map((row, line) =>
    row.map((cell, at) => (line > 0 && cell && rows[0][at] === 'hit' ? rewrite(cell) : cell)),
  );

const upper = (text) => text.toUpperCase();
const atFullWidth = (text) =>
  text.replace(/[\d.%]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0));
const decimalCommas = (text) => text.replace(/(\d)\.(\d)/g, '$1,$2');

/** A block's own name stays, as players see it; all that refers to it changes. */
const catalogInCapitals = (...file) =>
  eachProperty((keyword, value, { isProse }) =>
    isProse ? `${upper(keyword)} ${value}` : upper(`${keyword} ${value}`),
  )(...file).replace(/^(\w+)( \S+)( like \S+)?/gm, (_, kind, name, model = '') =>
    [upper(kind), name, upper(model)].join(''),
  );

/** For each untidy form, and each reader that it means anything to, how a clean file is saved in it. */
export const FORMS = {
  ...Object.fromEntries(Object.entries(SAVED_AS).map(([form, save]) => [form, forAll(save)])),
  'Windows-1252': forAll(inWindows1252),
  'no last newline': forAll(UNTIDY['no last newline']),
  'trailing spaces': forAll(UNTIDY['trailing spaces']),
  'blank lines at the end': forAll(UNTIDY['blank lines at the end']),
  tabs: {
    ...forAll(UNTIDY.tabs),
    ...forCatalogs((...file) =>
      eachProperty(
        (keyword, value, { isProse }) =>
          `${keyword}\t${isProse ? value : value.replace(/ +/g, '\t')}`,
      )(...file).replace(/^ +/gm, '\t'),
    ),
    tables: asTable('\t'),
    'text maps': (text) => text.replace(/ |$/gm, '\t'),
    scripts: (text) => text.replaceAll(',', ',\t'),
    MML: (text) => text.replaceAll(' ', '\t'),
  },
  'any case': {
    ...forCatalogs(catalogInCapitals),
    tables: asTable(',', (rows) =>
      rows.map((row, line) => row.map((cell, at) => (line > 0 && at === 0 ? cell : upper(cell)))),
    ),
    // In Tactics a symbol's case counts, as a designer chooses the symbols.
    'text maps': (text, _, game) =>
      game === 'tactics'
        ? text.replace(/[a-z-]{4,}(?=[: ]|$)(?<=:.*|^palette)/gm, upper)
        : text.toLowerCase(),
    scripts: upper,
    Tiled: (text) => text.replace(/(?<=(?:<tile |<object ).*type=|layer .*name=)"[^"]*"/g, upper),
    Ink: (text) => text.replace(/^\s*>>> (?!chapter).*|^\w+( \(\w+\))?(?=:)/gm, upper),
    MML: upper,
  },
  'range: 3': forCatalogs(eachProperty((keyword, value) => `${keyword}: ${value}`)),
  'range = 3': forCatalogs(eachProperty((keyword, value) => `${keyword} = ${value}`)),
  'range=3': forCatalogs(eachProperty((keyword, value) => `${keyword}=${value}`)),
  'no indentation': forCatalogs((text) => text.replace(/^ +/gm, '')),
  '0,75': {
    catalogs: (text, path, game) =>
      path.endsWith('sounds.txt')
        ? decimalCommas(text)
        : eachValue((value, { isProse }) => (isProse ? value : decimalCommas(value)))(
            text,
            path,
            game,
          ),
    tables: asTable(
      ';',
      eachChance((cell) => (cell < 100 ? decimalCommas(`${cell / 100}`) : cell)),
    ),
  },
  '10%': {
    catalogs: eachValue((value, { range }) =>
      range?.percent && !value.endsWith('%') ? `${Number(`${value}e2`)}%` : value,
    ),
    tables: asTable(
      ',',
      eachChance((cell) => `${cell}%`),
    ),
  },
  'digits at full width': {
    catalogs: eachValue((value, { range }) => (range ? atFullWidth(value) : value)),
    tables: atFullWidth,
  },
  semicolons: { tables: asTable(';') },
  quotes: { tables: asTable(',', undefined, { quotes: true }) },
  'columns in another order': {
    tables: asTable(',', (rows) => rows.map((row) => row.toReversed())),
  },
  'a title, empty rows and an extra column': {
    tables: asTable(',', (rows) => [
      ['Our arms'],
      [],
      ...rows.flatMap((row) => [
        [...row, 'note'],
        ['', ''],
      ]),
    ]),
  },
};
