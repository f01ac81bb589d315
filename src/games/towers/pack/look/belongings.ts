import { type FilePlace, InputError } from 'gridwright/core';
import {
  decodeText,
  findPicture,
  type Pack,
  pictureNamesIn,
  quote,
  readSheet,
  unknownWord,
} from 'gridwright/formats';

/** A portrait as it is drawn, which needs no mark of its own. */
export const AT_REST = 'calm';

const MOTIONS = /data-(?:show|hide|turn|move)\s*=\s*["']([^"']*)/g;

/** The pictures and tunes of a pack and of those behind it. Each check throws `InputError`. */
export class Belongings {
  readonly #packs: readonly Pack[];

  constructor(packs: readonly Pack[]) {
    this.#packs = packs;
  }

  requirePicture(name: string, place: FilePlace): void {
    if (this.#packs.some((pack) => findPicture(pack, name))) return;
    const known = new Set(this.#packs.flatMap(pictureNamesIn));
    throw InputError.at(place, unknownWord(name, 'a picture of the pack', known));
  }

  requireTune(name: string, place: FilePlace): void {
    if (this.#packs.some((pack) => pack.find(`${name}.mml`))) return;
    const known = new Set(this.#packs.flatMap((pack) => pack.namesEndingIn('.mml')));
    throw InputError.at(place, unknownWord(`${name}.mml`, 'a tune of the pack', known));
  }

  requirePortrait(singer: string, place: FilePlace): void {
    if (this.#portraitOf(singer)) return;
    throw InputError.at(place, `the singer needs a picture ${quote(`portrait-${singer}`)}`);
  }

  /** A portrait that is missing has been reported already. */
  requireMood(singer: string, mood: string, place: FilePlace): void {
    const { file, kind } = this.#portraitOf(singer) ?? {};
    // A plain bitmap has one face for every mood.
    if (!file || kind === 'bitmap' || mood === AT_REST) return;
    const moods =
      kind === 'sheet'
        ? readSheet(file).tags.map(({ name }) => name.toLowerCase())
        : motionsIn(decodeText(file.bytes, file.path));
    if (moods.includes(mood)) return;
    const known = new Set([AT_REST, ...moods]);
    throw InputError.at(place, unknownWord(mood, `a mood of ${file.path}`, known));
  }

  #portraitOf(singer: string) {
    return this.#packs.map((pack) => findPicture(pack, `portrait-${singer}`)).find(Boolean);
  }
}

function motionsIn(svg: string): string[] {
  const words = [...svg.matchAll(MOTIONS)].flatMap(([, motions]) => motions.split(/[\s,]+/));
  return words.filter((word) => /^\p{L}/u.test(word));
}
