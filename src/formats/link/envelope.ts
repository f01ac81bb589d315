import { InputError } from '../../core/index.ts';
import { fromBase64, toBase64 } from '../../core/internal.ts';
import { crc32 } from '../checksums.ts';
import { quote } from '../wording.ts';

const VERSION = 1;
const CHECK_LENGTH = 8;
const ASK_AGAIN = 'Copy the whole link again, or ask for the replay as a file.';

/** Deflated bytes, and how many they unpack to. */
export interface Parcel {
  readonly packed: Uint8Array;
  readonly size: number;
}

/**
 * `<version>-<length>-<size>-<bytes><check>`. The length, of bytes and check, tells a cut from a
 * change, and a link from the words after it. The check comes last, as chat programs leave a
 * closing `_` or `-` out of a link.
 */
export function seal({ packed, size }: Parcel): string {
  const body = toBase64Url(packed);
  const text = `${VERSION}-${body.length + CHECK_LENGTH}-${size}-${body}`;
  return text + checkOf(text);
}

/** Opens the data that `text` starts with. Throws `InputError`. */
export function unseal(text: string, file: string): Parcel {
  const refuse = (message: string) => InputError.at({ file }, message);
  const version = /^(\d{1,4})(-|$)/.exec(text)?.[1];
  if (version === undefined || Number(version) < VERSION) {
    const start = quote(text.slice(0, 12));
    throw refuse(`the version is unknown: the data should start with "${VERSION}-", not ${start}`);
  }
  if (Number(version) > VERSION) {
    throw refuse(
      `the link has version ${version}, and this Gridwright reads up to ${VERSION}. ` +
        'Open it with a newer one.',
    );
  }

  const head = /^\d+-(\d{1,10})-(\d{1,15})-/.exec(text);
  if (!head && /^\d+(-\d*){0,2}$/.test(text)) {
    throw refuse(`the link is cut short, just after its version. ${ASK_AGAIN}`);
  }
  const length = head ? head[0].length + Number(head[1]) : text.length;
  const data = text.slice(0, length);
  const stray = /[^\w-]/u.exec(data);
  if (data.length < length) {
    const found = stray?.index ?? data.length;
    throw refuse(
      `the link is cut short: its data has ${found} of ${length} characters. ${ASK_AGAIN}`,
    );
  }
  if (stray) {
    throw refuse(
      `character ${stray.index + 1} of the data is ${quote(stray[0])}, which does not belong: ` +
        'there may only be A to Z, a to z, digits, "-" and "_"',
    );
  }
  if (!head)
    throw refuse(`the link is damaged: two numbers should follow its version. ${ASK_AGAIN}`);

  const sealed = data.slice(0, -CHECK_LENGTH);
  const body = sealed.slice(head[0].length);
  if (checkOf(sealed) !== data.slice(-CHECK_LENGTH) || body.length % 4 === 1) {
    throw refuse(`the link is damaged: its data does not match the check at its end. ${ASK_AGAIN}`);
  }
  return { packed: fromBase64Url(body), size: Number(head[2]) };
}

function checkOf(text: string): string {
  return crc32(new TextEncoder().encode(text)).toString(16).padStart(CHECK_LENGTH, '0');
}

function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  return fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
}
