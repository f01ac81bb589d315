import { readFileSync } from 'node:fs';
import { Problems } from 'gridwright/core';
import { Pack } from 'gridwright/formats';

export const bytesOf = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));
export const textOf = (path) => bytesOf(path).toString();

/** So many parts of a text that blank lines set apart, and no comments: a small sample is a quick one. */
export const opening = (path, count = Infinity) =>
  textOf(path)
    .replace(/(?:^| +)#(?: .*)?$/gm, '')
    .trim()
    .split(/\n{2,}/)
    .slice(0, count)
    .join('\n\n');

/** Runs a reader that gathers problems as one that throws them. */
export async function strictly(read) {
  const problems = new Problems();
  const result = await read(problems);
  problems.throwIfErrors();
  return result;
}

/** A sample for each of some files of a pack: it is changed, and the others stay as they are. */
export function inPack(files, read, names = Object.keys(files), share = 1) {
  const sound = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return names.map((name) => ({
    ...{ name, share, content: files[name] },
    read: (bytes) => read(new Pack(new Map([...sound, [name, bytes]]))),
  }));
}

/** A sample for each of some of the project's files, each read alone. */
export const alone = (paths, read, textAt = textOf) =>
  paths.map((path) => ({
    name: path,
    content: textAt(path),
    read: (bytes) => read({ path, bytes }),
  }));
