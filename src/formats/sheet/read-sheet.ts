import { InputError, Problems } from '../../core/index.ts';
import { decodeText } from '../decode-text.ts';
import type { PackFile } from '../pack.ts';
import { parseJson } from '../parse-json.ts';
import { isRecord, Part } from '../tiled/part.ts';
import { quote } from '../wording.ts';
import { membersOf } from './members.ts';
import { readFrame, readSlice, readTag } from './parts.ts';
import { SpriteSheet } from './sprite-sheet.ts';

const MOST = { frame: 65_536, tag: 4096, slice: 4096 };

/** A record of the file, with the name that messages call it by if it has one. */
type Item = readonly [name: unknown, raw: unknown];

/**
 * Reads the JSON that Aseprite or TexturePacker exports, as a hash or an array. The picture is not
 * opened.
 *
 * @throws {InputError} with every fault.
 *
 * @example
 * const sheet = readSheet(pack.require('portraits.json'));
 * const frame = sheet.frames[sheet.frameAt(sheet.tag(['ada', 'talking']), seconds)];
 */
export function readSheet({ path: file, bytes }: PackFile): SpriteSheet {
  const text = decodeText(bytes, file);
  const json = parseJson(text, file);
  const root = new Part(isRecord(json) ? json : {}, file);
  const frameItems = framesOf(root, text);
  const problems = new Problems();

  function readAll<T>(noun: keyof typeof MOST, items: Item[], read: (part: Part) => T): T[] {
    if (items.length > MOST[noun]) {
      problems.error({ file }, `the sheet has more ${noun}s than the limit of ${MOST[noun]}`);
      return [];
    }
    return items.flatMap(([name, raw], index) => {
      const label = `${noun} ${typeof name === 'string' && name !== '' ? quote(name) : index}`;
      if (isRecord(raw)) return problems.attempt(() => read(new Part(raw, file, label))) ?? [];
      problems.error({ file }, `${label} must be a record`);
      return [];
    });
  }

  const frames = readAll('frame', frameItems, readFrame);
  const meta = problems.attempt(() => root.part('meta'));
  const listed = (key: string) =>
    (problems.attempt(() => meta?.parts(key)) ?? []).map(({ raw }): Item => [raw.name, raw]);
  const tags = readAll('tag', listed('frameTags'), (part) => readTag(part, frameItems.length));
  const slices = readAll('slice', listed('slices'), readSlice);
  const image = problems.attempt(() => meta?.text('image', '')) ?? '';
  problems.throwIfErrors();
  const frameNames = frameItems.map(([name]) => (typeof name === 'string' ? name : ''));
  return new SpriteSheet(file, { frames, frameNames, tags, slices, image });
}

function framesOf({ raw: { frames }, place }: Part, text: string): Item[] {
  let items: Item[] = [];
  if (Array.isArray(frames)) {
    items = frames.map((raw) => [raw?.filename, raw]);
  } else if (isRecord(frames)) {
    const hash = new Map(membersOf(text)).get('frames') ?? '{}';
    items = membersOf(hash).map(([name, json]) => [name, JSON.parse(json)]);
  }
  if (items.length > 0) return items;
  const remedy = 'export the sheet from Aseprite or TexturePacker as JSON, hash or array';
  throw InputError.at(place, `there are no "frames" in this file; ${remedy}`);
}
