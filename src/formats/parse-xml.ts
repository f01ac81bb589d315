import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../core/index.ts';
import { LIMIT } from './limits.ts';
import { lineCounter } from './lines.ts';

export const TOO_DEEP = `elements are nested deeper than the limit of ${LIMIT.nesting}`;

/** The root of a user's XML file. Throws `InputError` with the line. */
export function parseRoot(
  text: string,
  file: string,
  { ignoreUndefinedEntities = false } = {},
): XmlElement {
  try {
    const { root } = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities });
    if (root) return root;
  } catch (error) {
    if (error instanceof XmlError) {
      const [fault] = error.message.split(' (line ');
      const line = lineCounter(text)(offsetOf(text, error.pos));
      throw InputError.at({ file, line }, `not valid XML: ${fault.slice(0, 200)}`);
    }
    // The parser recurses. Firefox calls a full stack an InternalError.
    const isOverflow = error instanceof Error && /^(?:Range|Internal)Error$/.test(error.name);
    throw isOverflow ? InputError.at({ file }, TOO_DEEP) : error;
  }
  throw InputError.at({ file }, 'not valid XML: it has no element');
}

/** The parser counts code points, and its own line is too early after any beyond U+FFFF. */
function offsetOf(text: string, codePoints: number): number {
  let offset = 0;
  for (let i = 0; i < codePoints; i++) offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}
