import { expect, it } from 'vitest';
import { translator } from './translate.ts';

it('has English, with its plurals, stand in for a language that is left out', () => {
  const messages = {
    en: { lives: '{count, plural, one {# life} other {# lives}}' },
    de: { lives: '{count} Leben' },
  };
  expect(
    ['de', 'fr'].map((language) => translator(messages, language)('lives', { count: 0 })),
  ).toEqual(['0 Leben', '0 lives']);
});
