import { InputError, type Place } from 'gridwright/core';
import { decodeText, type Pack, quote, readSheet, unknownWord } from 'gridwright/formats';

/** A portrait as it is drawn, which needs no mark of its own. */
export const AT_REST = 'calm';

const MOTIONS = /data-(?:show|hide|turn|move)\s*=\s*["']([^"']*)/g;

/** The pictures and tunes of a pack and of those behind it. Each check throws `InputError`. */
export class Belongings {
  readonly #packs: readonly Pack[];

  constructor(packs: readonly Pack[]) {
    this.#packs = packs;
  }

  requireDrawing(name: string, place: Place): void {
    this.#require(name, '.svg', 'a picture', place);
  }

  requireTune(name: string, place: Place): void {
    this.#require(name, '.mml', 'a tune', place);
  }

  requirePortrait(singer: string, place: Place): void {
    if (this.#portraitOf(singer)) return;
    throw InputError.at(place, `the singer needs a picture ${quote(`portrait-${singer}.svg`)}`);
  }

  /** A portrait that is missing has been reported already. */
  requireMood(singer: string, mood: string, place: Place): void {
    const file = this.#portraitOf(singer);
    if (!file || mood === AT_REST) return;
    const moods = /\.json$/i.test(file.path)
      ? readSheet(file).tags.map(({ name }) => name.toLowerCase())
      : motionsIn(decodeText(file.bytes, file.path));
    if (moods.includes(mood)) return;
    const known = new Set([AT_REST, ...moods]);
    throw InputError.at(place, unknownWord(mood, `a mood of ${file.path}`, known));
  }

  #portraitOf(singer: string) {
    const stem = `portrait-${singer}`;
    return this.#packs
      .map((pack) => pack.find(`${stem}.json`) ?? pack.find(`${stem}.svg`))
      .find(Boolean);
  }

  #require(name: string, ending: string, what: string, place: Place): void {
    if (this.#packs.some((pack) => pack.find(name + ending))) return;
    const known = new Set(this.#packs.flatMap((pack) => pack.namesEndingIn(ending)));
    throw InputError.at(place, unknownWord(name + ending, `${what} of the pack`, known));
  }
}

function motionsIn(svg: string): string[] {
  const words = [...svg.matchAll(MOTIONS)].flatMap(([, motions]) => motions.split(/[\s,]+/));
  return words.filter((word) => /^\p{L}/u.test(word));
}
