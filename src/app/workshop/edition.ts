import { Pack, type PackFiles } from '../../formats/index.ts';
import { Tuning, type Turns } from '../../formats/internal.ts';
import { adviceOn } from '../../shelf/advice.ts';
import { type Label, labelOf } from '../../shelf/label.ts';
import type { OpenPack } from '../../shelf/open-pack.ts';
import type { ShelfEntry } from '../../shelf/shelf.ts';
import { toolsOf } from '../../shelf/shelf.ts';
import { openFor } from '../load-game.ts';

/** One sound version of a pack that is being edited. */
export interface Edition extends Pick<OpenPack, 'game' | 'contents' | 'warnings'> {
  /** As they are on the disk. */
  readonly files: PackFiles;
  readonly tuning: Tuning;
  /** The tuned numbers that `contents` has in place of the files'. */
  readonly turns: Turns;
  /** The same object as the edition before had, if only figures differ. A game then keeps its art. */
  readonly pack: Pack;
  readonly fallbacks: readonly Pack[];
  readonly label: Label;
}

/** What every edition is opened with. */
export interface Press {
  readonly entry: ShelfEntry;
  readonly fallbacks: readonly Pack[];
}

/** @throws {InputError} with every problem of the files. */
export async function editionOf(
  press: Press,
  files: PackFiles,
  before?: Edition,
): Promise<Edition> {
  const pack = new Pack(files);
  const { opened, read } = await open(press, pack);
  const tuning = new Tuning(pack, (await toolsOf(press.entry)).tunables ?? {});
  const isRetuned = before && differOnlyInFigures(before, { files, tuning });
  return {
    ...{ ...read, files, tuning, turns: new Map(), fallbacks: press.fallbacks },
    pack: isRetuned ? before.pack : pack,
    label: labelOf(pack, opened),
  };
}

/** @throws {InputError} if the pack is not sound with these numbers. */
export async function tuned(press: Press, edition: Edition, turns: Turns): Promise<Edition> {
  const files = new Map([...edition.files, ...edition.tuning.changedFiles(turns)]);
  return { ...edition, ...(await open(press, new Pack(files))).read, turns };
}

export function areEqual(
  one: PackFiles,
  other: PackFiles,
  isExcused: (path: string) => boolean = () => false,
): boolean {
  const isEqual = (a: Uint8Array, b?: Uint8Array) =>
    a.length === b?.length && a.every((byte, at) => byte === b[at]);
  return (
    one.size === other.size &&
    [...one].every(([path, bytes]) => isExcused(path) || isEqual(bytes, other.get(path)))
  );
}

async function open({ entry, fallbacks }: Press, pack: Pack) {
  const opened = await openFor(entry, pack, fallbacks);
  const warnings = await adviceOn(opened, [pack, ...fallbacks]);
  return { opened, read: { game: opened.game, contents: opened.contents, warnings } };
}

function differOnlyInFigures(one: Edition, other: Pick<Edition, 'files' | 'tuning'>): boolean {
  const [outlines, others] = [one.tuning.outlines, other.tuning.outlines];
  const isExcused = (path: string) => outlines.has(path) && outlines.get(path) === others.get(path);
  return areEqual(one.files, other.files, isExcused);
}
