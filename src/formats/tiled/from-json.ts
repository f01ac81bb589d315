import { lineCounter } from '../lines.ts';
import { parseJson } from '../parse-json.ts';
import { isRecord, LINE } from './part.ts';

/** A record or list whose text is being passed, and the key or index that comes now. */
interface Open {
  readonly value: unknown;
  at: string | number;
}

/** Parses JSON, and notes in each record the line of its opening brace. */
export function fromJson(text: string, file: string): unknown {
  const root = parseJson(text, file);
  const lineAt = lineCounter(text);
  const outer: Open[] = [];
  let open: Open = { value: [root], at: 0 };
  let lastString = '';

  for (let offset = 0; offset < text.length; offset++) {
    const mark = text[offset];
    if (mark === '"') {
      const start = offset++;
      while (text[offset] !== '"') offset += text[offset] === '\\' ? 2 : 1;
      lastString = text.slice(start, offset + 1);
    } else if (mark === ':') {
      open.at = JSON.parse(lastString);
    } else if (mark === ',' && typeof open.at === 'number') {
      open.at++;
    } else if (mark === '{' || mark === '[') {
      const value = memberOf(open);
      if (isRecord(value)) value[LINE] = lineAt(offset);
      outer.push(open);
      open = { value, at: 0 };
    } else if (mark === '}' || mark === ']') {
      open = outer.pop() ?? open;
    }
  }
  return root;
}

/** Of a key that is written twice, only the last value was kept, so there may be no such member. */
function memberOf({ value, at }: Open): unknown {
  const holder = Object(value);
  return Object.hasOwn(holder, at) ? holder[at] : undefined;
}
