import { IntlMessageFormat } from 'intl-messageformat';
import { BadValue } from '../catalog/bad-value.ts';
import { alternatives, quote } from '../wording.ts';

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

const LONGEST = 500;
/** The parser's numbers for the kinds of part. */
const PART = { text: 0, number: 2, date: 3, time: 4, tag: 8 };

/** Throws `BadValue` unless `message` can be shown with the values that `model` is given. */
export function checkMessage(message: string, model = ''): string {
  if (message.length > LONGEST) throw new BadValue(`a message has ${LONGEST} characters at most`);
  for (const part of partsOf(message)) checkPart(part, model);
  return message;
}

function checkPart(part: Part, model: string): void {
  if (!('value' in part)) return;
  if (part.type === PART.text) {
    if (!/[{}]/.test(part.value)) return;
    throw new BadValue(
      `a brace would be shown in ${quote(part.value)}; remove it, or write any apostrophe before it as ’`,
    );
  }
  if (part.type === PART.tag)
    throw new BadValue(`a message is plain text, with no <${part.value}>`);

  const given = [...new Set(partsOf(model).flatMap(valuesIn))];
  if (!given.includes(`{${part.value}}`)) {
    const offer = given.length > 0 ? `use ${alternatives(given)}` : 'it has none';
    throw new BadValue(`this message has no value {${part.value}}; ${offer}`);
  }
  if (part.type === PART.date || part.type === PART.time) {
    throw new BadValue(`{${part.value}} is not a date or a time`);
  }
  if (part.type === PART.number && !formatsNumber(part, part.value)) {
    throw new BadValue(`{${part.value}} has a number style that does not exist`);
  }
}

function valuesIn(part: Part): string[] {
  return 'value' in part && part.type !== PART.text ? [`{${part.value}}`] : [];
}

/** A style is only looked at when a number is shown in it. */
function formatsNumber(part: Part, name: string): boolean {
  try {
    new IntlMessageFormat([part], 'en').format({ [name]: 1 });
    return true;
  } catch {
    return false;
  }
}

/** With the parts of every branch of a `plural` or a `select`. */
function partsOf(message: string): Part[] {
  const flatten = (part: Part): Part[] =>
    'options' in part
      ? [part, ...Object.values(part.options).flatMap(({ value }) => value.flatMap(flatten))]
      : [part];
  try {
    return new IntlMessageFormat(message, 'en').getAst().flatMap(flatten);
  } catch (error) {
    const fault = (error as Error).message.toLowerCase().replaceAll('_', ' ');
    throw new BadValue(
      `${quote(message)} is not a well-formed message (${fault}); if it has a # between spaces, put it in quotes`,
    );
  }
}
