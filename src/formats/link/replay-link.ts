import { deflateSync } from 'fflate';
import { InputError, parseReplay, type Replay } from '../../core/index.ts';
import { inflate } from '../decompress.ts';
import { LIMIT, MIB } from '../limits.ts';
import { parseJson } from '../parse-json.ts';
import { seal, unseal } from './envelope.ts';
import { findData } from './find-data.ts';

/** What every replay says, so that no link has to. Part of version 1: it must never change. */
const DICTIONARY = new TextEncoder().encode(
  '{"format":"gridwright-replay","version":1,"game":"","rulesVersion":1,"level":"","mode":"",' +
    '"data":{"width":,"height":,"name":"},"setup":{},"seed":,"log":[[0,0,{"type":"}],[0,1,{"type":"' +
    '}]],"checks":[{"tick":0,"commands":10,"hash":""},{"tick":0,"commands":20,"hash":""}],' +
    '"end":{"tick":0,"commands":,"hash":""},"refused":[]}',
);

/** The `<data>` of `#/replay/<data>`: letters, digits, `-` and `_`. */
export function writeReplayLink(replay: Replay): string {
  const json = new TextEncoder().encode(JSON.stringify(replay));
  const packed = deflateSync(json, { level: 9, dictionary: DICTIONARY });
  return seal({ packed, size: json.length });
}

/**
 * Reads a whole address, `#/replay/<data>` or the bare data, as mail or a chat has left it.
 *
 * @param file Where the link came from, for messages.
 * @throws {InputError} that says which part is wrong.
 * @example
 * const replay = readReplayLink(location.href);
 */
export function readReplayLink(text: string, file = 'link'): Replay {
  const { packed, size } = unseal(findData(text, file), file);
  if (size > LIMIT.textBytes) {
    const limit = `${LIMIT.textBytes / MIB} MiB`;
    throw InputError.at({ file }, `the data unpacks to more than ${limit}, the limit for a replay`);
  }
  return parseReplay(jsonOf(unpack(packed, size, file), file), file);
}

function unpack(packed: Uint8Array, size: number, file: string): Uint8Array {
  try {
    return inflate(packed, size, DICTIONARY);
  } catch (error) {
    const reason = (error as Error).message;
    throw InputError.at({ file }, `the data is damaged, and cannot be unpacked: ${reason}`);
  }
}

function jsonOf(bytes: Uint8Array, file: string): unknown {
  try {
    return parseJson(new TextDecoder('utf-8', { fatal: true }).decode(bytes), file);
  } catch {
    throw InputError.at({ file }, 'this is not a replay: the data does not unpack to JSON');
  }
}
