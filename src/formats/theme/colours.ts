import { BadValue } from '../catalog/bad-value.ts';
import { type Field, field } from '../catalog/field.ts';
import { quote } from '../wording.ts';

/** What a pack may colour, each by a line such as `paper-colour #251c5c`. */
const PARTS = [
  'frame',
  'edge',
  'paper',
  'text',
  'dark',
  'accent',
  'highlight',
  'button',
  'go',
] as const;

export type Part = (typeof PARTS)[number];
export type Colours = Partial<Record<Part, string>>;

/** A bare "#" and what follows it would be a comment anywhere else. */
const colour = field.customText((text, what) => {
  const [, digits] = /^#?([\da-f]{6}|[\da-f]{3})(?:\s+#.*)?$/i.exec(text) ?? [];
  if (!digits) throw new BadValue(`${what} must be a colour such as #ff4fd8, not ${quote(text)}`);
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`.toLowerCase();
});

export const COLOUR_FIELDS = Object.fromEntries(
  PARTS.map((part) => [`${part}-colour`, colour.optional()]),
) as Record<`${Part}-colour`, Field<string | undefined>>;

export function coloursIn(values: Partial<Record<`${Part}-colour`, string>>): Colours {
  return Object.fromEntries(
    PARTS.map((part) => [part, values[`${part}-colour`]]).filter(([, value]) => value),
  );
}
