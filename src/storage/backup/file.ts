import * as z from 'zod/mini';
import { checked, InputError, type Json } from '../../core/index.ts';
import {
  checkFormat,
  deserialise,
  Hasher,
  isNewer,
  parseAt,
  quickCopy,
  serialise,
} from '../../core/internal.ts';
import { decodeText } from '../../formats/index.ts';
import { LIMIT, parseJson } from '../../formats/internal.ts';
import { FILES, LABELS } from '../engine-keys.ts';
import { readable, type StoredRecord } from './records.ts';

const FORMAT = { noun: 'backup', name: 'gridwright-backup', version: 1 } as const;

const backupSchema = z.object({
  version: z.literal(FORMAT.version),
  checksum: z.string(),
  records: z.array(
    z.object({
      key: z.array(z.string()).check(z.minLength(1)),
      places: z.array(z.unknown()).check(z.minLength(1)),
    }),
  ),
});

/** The file around its records takes less. */
const FRAME_BYTES = 200;

/** A file that cannot be imported, with the kind of fault for a message in the player's language. */
export class BackupError extends InputError {
  readonly fault: 'foreign' | 'newer' | 'damaged' | 'large';

  constructor(fault: BackupError['fault'], { problems }: InputError) {
    super(problems);
    this.fault = fault;
  }
}

/**
 * The text of a file of records, which `readBackup` will take. To fit its limit, kept packs are left
 * out, the largest first. So is a record that is no plain data.
 */
export function writeBackup(records: readonly StoredRecord[], mostBytes: number = LIMIT.textBytes) {
  const lines = new Map<StoredRecord, string>();
  for (const record of records) {
    const line = readable(() => lineOf(record), record);
    if (line) lines.set(record, line);
  }
  const sizeOf = (record: StoredRecord) => (lines.get(record)?.length ?? -2) + 2;
  let size = records.reduce((sum, record) => sum + sizeOf(record), FRAME_BYTES);
  const isPack = ({ key }: StoredRecord) => Number(key[0] === FILES);
  for (const large of records.toSorted((a, b) => isPack(b) - isPack(a) || sizeOf(b) - sizeOf(a))) {
    if (size <= mostBytes) break;
    const labels = records.filter(
      ({ key }) => isPack(large) && key[0] === LABELS && key[1] === large.key[1],
    );
    for (const record of [large, ...labels]) {
      size -= sizeOf(record);
      lines.delete(record);
    }
  }

  const checksum = checksumOf([...lines.values()]);
  const head = JSON.stringify({ format: FORMAT.name, version: FORMAT.version, checksum });
  return {
    text: `${head.slice(0, -1)},"records":[\n${[...lines.values()].join(',\n')}\n]}\n`,
    leftOut: records.filter((record) => !lines.has(record)),
  };
}

/** The records in a file of `writeBackup`'s, however an editor has saved it. Throws `BackupError`. */
export function readBackup(bytes: Uint8Array, file: string): StoredRecord[] {
  let fault: BackupError['fault'] = bytes.length > LIMIT.textBytes ? 'large' : 'foreign';
  try {
    const text = decodeText(bytes, file);
    if (text.includes(FORMAT.name)) fault = 'damaged';
    const input = parseJson(text, file);
    if (Object(input).format !== FORMAT.name) fault = 'foreign';
    else if (isNewer(FORMAT, input)) fault = 'newer';
    return parseAt({ file }, 'the backup is damaged', () =>
      recordsIn(checkFormat(FORMAT, input, file)),
    );
  } catch (error) {
    throw error instanceof InputError ? new BackupError(fault, error) : error;
  }
}

/** Tells values apart. It throws for one that is no plain data. */
export function fingerprintOf(value: unknown): string {
  return checksumOf([JSON.stringify(serialise(unshared(value)))]);
}

function recordsIn(input: unknown): StoredRecord[] {
  const { records, checksum } = checked(backupSchema, input);
  if (checksumOf(records.map(asciiOf)) !== checksum) throw new Error('its checksum does not match');
  if (new Set(records.map(({ key }) => JSON.stringify(key))).size < records.length) {
    throw new Error('two records have the same key');
  }
  return records.map(({ key, places }) => ({
    key,
    places: places.map((value) => deserialise(value as Json) ?? null),
  }));
}

function lineOf({ key, places }: StoredRecord): string {
  return asciiOf({ key, places: serialise(unshared(places)) });
}

/** In ASCII, no change of encoding and no tidying of spaces can alter a value. */
function asciiOf(json: unknown): string {
  checkNesting(json, 0);
  return JSON.stringify(json).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function checkNesting(json: unknown, depth: number): void {
  if (typeof json !== 'object' || json === null) return;
  if (depth === LIMIT.nesting)
    throw new Error(`a record is nested more than ${LIMIT.nesting} deep`);
  for (const item of Object.values(json)) checkNesting(item, depth + 1);
}

/** A stored value may hold one object in two places, which `serialise` refuses. */
function unshared(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unshared);
  if (ArrayBuffer.isView(value)) return quickCopy(value);
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(
    Object.entries(Object(value)).map(([key, item]) => [key, unshared(item)]),
  );
}

function checksumOf(lines: readonly string[]): string {
  return lines.reduce((hasher, line) => hasher.text(line), new Hasher()).finish();
}
