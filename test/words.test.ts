import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import { withShared } from '../src/formats/internal.ts';
import { PHRASEBOOK as TACTICS } from '../src/games/tactics/phrases.ts';
import { PHRASEBOOK as TOWERS } from '../src/games/towers/phrases.ts';

const SHARED = withShared({}, 'en');
const BOOKS = { towers: TOWERS, tactics: TACTICS };

/** The values that a message uses, and the cases of each `select`, which a pack may spell out too. */
function valuesIn(parts) {
  return parts.flatMap(({ type, value, options = {}, pluralType }) => {
    if (type === 0 || value === undefined) return [];
    const cases = pluralType ? [] : Object.keys(options).filter((name) => name !== 'other');
    return [
      `{${value}}`,
      ...cases.map((name) => `${value}=${name}`),
      ...Object.values(options).flatMap((option) => valuesIn(option.value)),
    ];
  });
}

function linesOf(owner, messages) {
  return Object.keys(messages)
    .sort()
    .map((key) => {
      const values = new Set(valuesIn(new IntlMessageFormat(messages[key], 'en').getAst()));
      return [owner, key, ...[...values].sort()].join(' ');
    });
}

// Packs name these in words.txt, so a line of the record may be added to, but never changed or removed.
it('keeps the terms, keys and values that a pack may use', async () => {
  const lines = Object.entries(BOOKS).flatMap(([game, { terms, english }]) => [
    ...Object.keys(terms).map((term) => `${game} term ${term}`),
    ...linesOf(game, english),
  ]);
  const record = [...linesOf('shared', SHARED), ...lines, ''].join('\n');
  await expect(record).toMatchFileSnapshot('api/words.txt');
});

it.each(Object.entries(BOOKS))(
  'gives no shared key another meaning in %s',
  (_game, { english }) => {
    const clashes = Object.keys(SHARED).filter(
      (key) => key in english && english[key] !== SHARED[key],
    );
    expect(clashes).toEqual([]);
  },
);
