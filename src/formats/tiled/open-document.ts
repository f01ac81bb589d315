import { InputError, type Problems } from '../../core/index.ts';
import { decodeText } from '../decode-text.ts';
import type { PackFile } from '../pack.ts';
import { quote } from '../wording.ts';
import { fromJson } from './from-json.ts';
import { fromXml } from './from-xml.ts';
import { isRecord, Part } from './part.ts';

/** A key by which each kind of file is known if it has no `type`, as old JSON files do not. */
const TELLTALE = { map: 'layers', tileset: 'tilewidth', template: 'object' } as const;

export type DocumentKind = keyof typeof TELLTALE;

/** Parses a Tiled file. Its content tells XML from JSON, as endings are not to be relied on. */
export function openDocument(
  { path: file, bytes }: PackFile,
  kind: DocumentKind,
  problems: Problems,
): Part {
  const text = decodeText(bytes, file);
  const start = /\S/.exec(text)?.[0];
  const notTiled = (reason: string) =>
    InputError.at({ file }, `this is not a Tiled ${kind}: ${reason}`);
  if (start === undefined) throw notTiled('the file is empty');

  const root = start === '<' ? fromXml(text, file) : fromJson(text, file);
  if (!isRecord(root)) throw notTiled('it must start with "<" or "{"');
  if (typeof root.type !== 'string') {
    if (root[TELLTALE[kind]] === undefined) throw notTiled(`it has no "${TELLTALE[kind]}"`);
  } else if (root.type !== kind) {
    throw notTiled(`it calls itself ${quote(root.type)}`);
  }
  return new Part(root, file, '', problems);
}
