import { InputError } from '../../core/index.ts';
import type { PackFiles } from '../../formats/index.ts';
import {
  isPackFile,
  LIMIT,
  mayHoldPackFiles,
  PACK_TOO_LARGE,
  unzip,
} from '../../formats/internal.ts';
import { OWN_PACK_PATH } from '../../shelf/site.ts';
import type { Dropped } from '../use-drops.ts';

/** A pack's files, with the name of the folder or the zip that they came in. */
interface Parcel {
  readonly name?: string;
  readonly files: PackFiles;
}

/** A zip counts only if it comes alone, or if it is the pack inside a built site. */
const isWanted = (path: string) => isPackFile(path) || path.split('/').at(-1) === OWN_PACK_PATH;

/** What people put beside a pack's folder. */
const COVERING_NOTE = /^(?:read[ _-]?me|licen[cs]e|credits|changelog|cover|screenshot)[^/]*$/i;

/** Reads a folder, a zip or loose files. Nothing is read until its size is known to be allowed. */
export async function gather(dropped: readonly Dropped[]): Promise<Parcel> {
  const [{ name } = { name: 'pack' }] = dropped;
  const found = new Map<string, File>();
  let total = 0;
  for await (const [path, file] of filesIn(dropped)) {
    if (!isWanted(path) && !(dropped.length === 1 && /^[^/]*\.zip$/i.test(path))) continue;
    found.set(path, file);
    total += file.size;
    if (total <= LIMIT.unpackedBytes) continue;
    throw InputError.at({ file: name }, PACK_TOO_LARGE);
  }
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of found) files.set(path, await bytesOf(file, path));

  const zip = /\.zip$/i.test(name) ? files.get(name) : undefined;
  const parcel = unwrap(
    zip ? { name: name.slice(0, -4), files: unzip(zip, name, isWanted) } : { files },
  );
  if ([...parcel.files.keys()].filter((path) => /(?:^|\/)pack\.txt$/i.test(path)).length > 1) {
    throw InputError.at({ file: name }, 'there are several packs here; add one at a time');
  }
  if (parcel.files.size > 0) return parcel;
  throw InputError.at(
    { file: name },
    "there is no pack here; give one pack's folder, or a zip of it",
  );
}

/** Takes off the folders that hold everything, and the site that `build` has put round a pack. */
function unwrap({ name, files }: Parcel): Parcel {
  const built = files.get(OWN_PACK_PATH);
  if (built) return { name, files: unzip(built, OWN_PACK_PATH, isPackFile) };

  const paths = [...files.keys()].filter((path) => !COVERING_NOTE.test(path));
  const [first = ''] = paths;
  const folder = first.slice(0, first.indexOf('/') + 1);
  if (folder === '' || paths.some((path) => !path.startsWith(folder))) return { name, files };
  const inner = new Map(
    [...files]
      .filter(([path]) => path.startsWith(folder))
      .map(([path, bytes]) => [path.slice(folder.length), bytes]),
  );
  // The outermost folder names it: below that may come `data`, and a zip is often `name (2).zip`.
  return { ...unwrap({ files: inner }), name: folder.slice(0, -1) };
}

async function* filesIn(dropped: readonly Dropped[], depth = 0): AsyncGenerator<[string, File]> {
  for (const item of dropped) {
    if (item instanceof File) {
      yield [item.webkitRelativePath || item.name, item];
      continue;
    }
    const path = item.fullPath.slice(1);
    if (isFile(item)) yield [path, await ask<File>(path, (...ways) => item.file(...ways))];
    if (!isFolder(item) || !(depth === 0 || mayHoldPackFiles(path.slice(path.indexOf('/') + 1))))
      continue;
    // A folder gives its entries a batch at a time.
    const reader = item.createReader();
    for (;;) {
      const batch = await ask<FileSystemEntry[]>(path, (...ways) => reader.readEntries(...ways));
      if (batch.length === 0) break;
      yield* filesIn(batch, depth + 1);
    }
  }
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

function bytesOf(file: File, path: string): Promise<Uint8Array> {
  return ask(path, (give, refuse) =>
    file.arrayBuffer().then((buffer) => give(new Uint8Array(buffer)), refuse),
  );
}

function ask<Value>(
  file: string,
  request: (give: (value: Value) => void, refuse: () => void) => void,
): Promise<Value> {
  return new Promise((resolve, reject) =>
    request(resolve, () => reject(InputError.at({ file }, 'the browser cannot read this'))),
  );
}
