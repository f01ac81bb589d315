/** One file of a zip, as the directory at its end lists it. */
export interface ZipEntry {
  /** With `/` between its parts. */
  readonly path: string;
  readonly isEncrypted: boolean;
  readonly isLink: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  packed(): Uint8Array;
}

const SIGNATURE = {
  end: 0x0605_4b50,
  wideEnd: 0x0606_4b50,
  wideLocator: 0x0706_4b50,
  entry: 0x0201_4b50,
};
const END_BYTES = 22;
const LONGEST_COMMENT = 65_535;
/** In place of a size or an offset, this says that zip64's extra field has it. */
const WIDE = 0xffff_ffff;
const UNIX_LINK = 0xa;

/** Lists a zip's entries by PKWARE's APPNOTE. A damaged one throws `RangeError`. */
export function* entriesOf(bytes: Uint8Array): Generator<ZipEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  const wide = (at: number) => Number(view.getBigUint64(at, true));

  let end = bytes.length - END_BYTES;
  while (long(end) !== SIGNATURE.end) {
    if (--end < bytes.length - END_BYTES - LONGEST_COMMENT) throw new RangeError('no directory');
  }
  const wideEnd = end >= 20 && long(end - 20) === SIGNATURE.wideLocator ? wide(end - 12) : -1;
  const isWide = wideEnd >= 0 && long(wideEnd) === SIGNATURE.wideEnd;
  let at = isWide ? wide(wideEnd + 48) : long(end + 16);

  for (let left = isWide ? wide(wideEnd + 32) : short(end + 10); left > 0; left--) {
    if (long(at) !== SIGNATURE.entry) throw new RangeError('no entry');
    const extra = at + 46 + short(at + 28);
    const comment = extra + short(at + 30);

    let field = extra;
    while (field < comment && short(field) !== 1) field += 4 + short(field + 2);
    let wideValues = 0;
    const [size, packedSize, header] = [long(at + 24), long(at + 20), long(at + 42)].map((value) =>
      value === WIDE ? wide(field + 4 + 8 * wideValues++) : value,
    );
    yield {
      // Windows PowerShell writes its own separator, and tar starts each name with ./
      path: nameIn(bytes.subarray(at + 46, extra))
        .replaceAll('\\', '/')
        .replace(/^\.\//, ''),
      isEncrypted: (short(at + 8) & 1) === 1,
      isLink: long(at + 38) >>> 28 === UNIX_LINK,
      method: short(at + 10),
      checksum: long(at + 16),
      size,
      packedSize,
      packed() {
        const start = header + 30 + short(header + 26) + short(header + 28);
        return bytes.subarray(start, start + packedSize);
      },
    };
    at = comment + short(at + 32);
  }
}

/** The letters from 0x80 on of code page 850, most of which 437 shares. */
const OEM_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** macOS writes UTF-8 without saying so, and Windows' Explorer its old code page. */
function nameIn(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const letterOf = (byte: number) =>
      byte < 0x80
        ? String.fromCharCode(byte)
        : byte === 0xe1
          ? 'ß'
          : (OEM_LETTERS[byte - 0x80] ?? '_');
    return Array.from(bytes, letterOf).join('');
  }
}
