import { InputError } from '../../core/index.ts';
import { crc32 } from '../checksums.ts';
import { inflate } from '../decompress.ts';
import { LIMIT, MIB } from '../limits.ts';
import { quote } from '../wording.ts';
import { entriesOf, type ZipEntry } from './directory.ts';

const [STORED, DEFLATED] = [0, 8];

/**
 * The wanted files of a zip, by their paths. fflate's own reader would believe the sizes that a zip
 * declares, and pass over its checksums.
 *
 * @throws {InputError} if the zip is damaged, or if they would pass the limit.
 */
export function unzip(
  bytes: Uint8Array,
  file: string,
  isWanted: (path: string) => boolean,
): Map<string, Uint8Array> {
  const fault = (message: string) => InputError.at({ file }, message);
  const entries: ZipEntry[] = [];
  const sumOf = (key: 'size' | 'packedSize') => entries.reduce((sum, entry) => sum + entry[key], 0);
  try {
    for (const entry of entriesOf(bytes)) if (isWanted(entry.path)) entries.push(entry);
    // Entries that shared their bytes would take time by the square of the zip's size.
    if (sumOf('packedSize') > bytes.length) throw new RangeError('entries overlap');
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw fault('this is not a zip, or not a whole one');
  }
  if (sumOf('size') > LIMIT.unpackedBytes) {
    throw fault(`unpacked, its files would pass the limit of ${LIMIT.unpackedBytes / MIB} MiB`);
  }

  const files = new Map<string, Uint8Array>();
  for (const entry of entries) {
    const flaw = files.has(entry.path) ? 'is in the zip twice; remove one' : flawOf(entry);
    if (flaw) throw fault(`${quote(entry.path)} ${flaw}`);
    const content = unpack(entry);
    if (!content) throw fault(`${quote(entry.path)} is damaged; make the zip again`);
    files.set(entry.path, content);
  }
  return files;
}

function flawOf({ isEncrypted, isLink, method }: ZipEntry): string | undefined {
  if (isEncrypted) return 'needs a password; make the zip without one';
  if (isLink) return 'is a link; zip the file itself';
  if (method === STORED || method === DEFLATED) return undefined;
  return 'is packed by an unusual method; make the zip with Deflate';
}

function unpack({ method, size, checksum, packed }: ZipEntry): Uint8Array | undefined {
  try {
    const content = method === STORED ? packed().slice() : inflate(packed(), size);
    return content.length === size && crc32(content) === checksum ? content : undefined;
  } catch {
    return undefined;
  }
}
