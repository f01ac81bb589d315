import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import { MESSAGES as app } from '../src/app/messages/index.ts';
import { MESSAGES as tactics } from '../src/games/tactics/view/messages/index.ts';
import { MESSAGES as towers } from '../src/games/towers/view/messages/index.ts';
import { firstKnownLanguage } from '../src/ui/language.ts';
import { MESSAGES as ui } from '../src/ui/messages/index.ts';

const PLURAL_SIGN = 7;

function argumentsIn(parts) {
  return parts.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || type === PLURAL_SIGN ? [] : [value]),
    ...Object.values(options).flatMap((option) => argumentsIn(option.value)),
  ]);
}

function argumentsOfEach(messages, language) {
  return Object.entries(messages[language]).map(([key, message]) => [
    key,
    new Set(argumentsIn(new IntlMessageFormat(message, language).getAst())),
  ]);
}

it.each(['de', 'es', 'fr', 'it'])(
  'has every message in %s, with the arguments of the English',
  (language) => {
    for (const messages of [app, ui, towers, tactics]) {
      expect(argumentsOfEach(messages, language)).toEqual(argumentsOfEach(messages, 'en'));
    }
  },
);

it('takes the first language that it has', () => {
  expect(firstKnownLanguage(['auto', 'pl', 'DE-at', 'fr'])).toBe('de');
  expect(firstKnownLanguage(['auto', 'constructor'])).toBe('en');
});
