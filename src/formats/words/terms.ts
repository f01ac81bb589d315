import { BadValue } from '../catalog/bad-value.ts';
import { quote } from '../wording.ts';
import type { Language } from './phrasebook.ts';

const LONGEST = 60;

/** What stands before a word for one thing, where its spelling does not tell. */
const JUST_ONE = /(?:\bone \{# |\bone |\bein )$/;
const VOWEL = /^[aeiouàâäéèêëîïôöùûü]/i;

/** Small words before a term, as they are written before a vowel and before a consonant. */
const LIAISONS: Partial<Record<Language, readonly (readonly [string, string])[]>> = {
  en: [
    ['an ', 'a '],
    ['An ', 'A '],
  ],
  fr: [
    ['de l’', 'du '],
    ['d’', 'de '],
    ['l’', 'le '],
    ['L’', 'Le '],
  ],
  it: [['d’', 'di ']],
};

/** Throws `BadValue` unless the text is a word, or two with a comma between. */
export function checkTerm(text: string, what: string): string {
  const forms = formsOf(text);
  if (text.length > LONGEST) throw new BadValue(`${what} has ${LONGEST} characters at most`);
  if (forms.length > 2 || forms.includes('') || /[{}<>#]/.test(text)) {
    const example = 'such as "crystal, crystals"';
    throw new BadValue(
      `${what} must be a word for one and for many, ${example}, not ${quote(text)}`,
    );
  }
  // ICU may take a straight apostrophe for an escape.
  return text.replaceAll("'", '’');
}

export function mentions(message: string, usual: string): boolean {
  return message.search(patternOf([usual])) >= 0;
}

/**
 * A message with other words for some terms, each given as the usual and the new. All change at
 * once, so a pack's "tower" for the castle is not taken for a tower.
 */
export function renamed(
  message: string,
  terms: readonly (readonly [usual: string, own: string])[],
  language: Language,
): string {
  const pattern = patternOf(terms.map(([usual]) => usual));
  let done = '';
  let end = 0;
  for (const { 0: found, index } of message.matchAll(pattern)) {
    const isFound = (form: string) => form.toLowerCase().split('/').includes(found.toLowerCase());
    const [usual = '', own = ''] = terms.find(([term]) => formsOf(term).some(isFound)) ?? [];
    const before = done + message.slice(end, index);
    const [one, many = ''] = formsOf(usual);
    const isOne = isFound(one) && (!isFound(many) || JUST_ONE.test(before));
    const word = formsOf(own).at(isOne ? 0 : -1) ?? found;
    const isCapital = found !== found.toLowerCase();
    done = leadingTo(word, before, language) + (isCapital ? capitalised(word) : word);
    end = index + found.length;
  }
  return done + message.slice(end);
}

function formsOf(term: string): string[] {
  return term.split(',').map((form) => form.trim());
}

/** Whole words, but not the name of a value, as in `{gold}` and `{lives, plural, …}`. */
function patternOf(terms: readonly string[]): RegExp {
  const words = terms.flatMap(formsOf).join('|').replaceAll('/', '|');
  return new RegExp(`(?<!\\p{L})(?!(?<=\\{)\\p{L}+[,}])(?:${words})(?!\\p{L})`, 'giu');
}

function leadingTo(word: string, before: string, language: Language): string {
  for (const forms of LIAISONS[language] ?? []) {
    const ending = new RegExp(`(?<!\\p{L})(?:${forms.join('|')})$`, 'u');
    if (ending.test(before)) return before.replace(ending, forms[VOWEL.test(word) ? 0 : 1]);
  }
  return before;
}

function capitalised(word: string): string {
  return word.replace(/^./u, (first) => first.toUpperCase());
}
