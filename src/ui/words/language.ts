import type { Language } from '../../formats/index.ts';

export type { Language };

/** Each language by its own name. */
export const LANGUAGES: Readonly<Record<Language, string>> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
};

/** The first of some language tags, such as `de-AT`, that there are messages for; else English. */
export function firstKnownLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.split('-')[0].toLowerCase());
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}
