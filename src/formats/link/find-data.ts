import { InputError } from '../../core/index.ts';
import { MIB } from '../limits.ts';

const ROUTE = /#\/?replay\b\/?/i;
const ADDRESS = /^[a-z]+:\/\//i;
/** Data by its start, or else by being longer than any file's name. */
const BARE = /^(\d-\d+-\d+-[\w-]*$|[\w-]{256})/;
/** A link that one redirector hands to another is percent-encoded by each. */
const MOST_ENCODINGS = 3;
/** Four times what a browser's address holds. Mending takes many times a text's size. */
const LONGEST = 8 * MIB;

/** Whether a text is meant as a replay link, sound or not, and not as a file's name or its JSON. */
export function isReplayLink(text: string): boolean {
  if (/^\s*\{/.test(text)) return false;
  const mended = mend(text.slice(0, LONGEST));
  return [ROUTE, ADDRESS, BARE].some((pattern) => pattern.test(mended));
}

/** A link's data, and whatever words follow it. Throws `InputError` unless there is just one. */
export function findData(text: string, file: string): string {
  if (text.length > LONGEST) {
    const limit = `${LONGEST / MIB} MiB`;
    throw InputError.at({ file }, `the link is longer than ${limit}; ask for the replay as a file`);
  }
  const mended = mend(text);
  const [bare, ...routed] = mended.split(ROUTE);
  const data = trim(routed.at(0) ?? (ADDRESS.test(bare) ? '' : bare));
  if (data === '') {
    throw InputError.at(
      { file },
      'the link has no data: it should end in "#/replay/" and the data',
    );
  }
  // Markdown and HTML give one link twice.
  const startOf = (other: string) => /^\d+-\d+-\d+-[\w-]{24}/.exec(other)?.[0];
  if (new Set(routed.map(startOf).filter(Boolean)).size > 1) {
    throw InputError.at({ file }, 'there are several links here; give one at a time');
  }
  return data;
}

/** Undoes what mail and chat programs do: encoding, wrapping, quoting, escaping and bracketing. */
function mend(text: string): string {
  let mended = unwrap(text);
  for (let left = MOST_ENCODINGS; left > 0; left--) {
    mended = unwrap(mended.replace(/(?:%[\da-f]{2})+/gi, decodePercents));
  }
  return trim(mended);
}

function unwrap(text: string): string {
  return text.replace(/=?[\r\n][> \t]*|[\s\p{Cf}\\]/gu, '');
}

function decodePercents(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    // Inside the data it is reported as a character that does not belong.
    return encoded;
  }
}

/** Drops the brackets and stops round a text. A link starts and ends with none. */
function trim(text: string): string {
  const start = text.search(/[\p{L}\d#]/u);
  const last = text.search(/[\p{L}\d][^\p{L}\d]*$/u);
  return last < 0 ? '' : text.slice(start, last + 1);
}
