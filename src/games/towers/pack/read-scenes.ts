import type { Problems } from 'gridwright/core';
import {
  type CatalogEntry,
  field,
  foldName,
  type PackFile,
  quote,
  readCatalog,
  unknownWord,
  type ValuesOf,
} from 'gridwright/formats';
import { AT_REST, type Belongings } from './look/belongings.ts';

export interface Scene {
  readonly backdrop?: string;
  readonly music?: string;
  /** Of the singer's portrait. */
  readonly mood: string;
}

export interface Scenes {
  /** Those from whom the player chooses a singer. */
  readonly band: readonly string[];
  readonly title?: Scene;
  readonly credits?: Scene & { readonly entries: readonly string[] };
  /** With what it turns into while the player considers each answer. */
  readonly gameOver?: Scene & { readonly tryAgain: Scene; readonly giveUp: Scene };
  readonly goodbye?: Scene & { readonly seconds: number };
}

export const NO_SCENES: Scenes = { band: [] };

export function scenesIn({ title, credits, gameOver, goodbye }: Scenes): Scene[] {
  const all = [title, credits, gameOver, gameOver?.tryAgain, gameOver?.giveUp, goodbye];
  return all.filter((scene) => scene !== undefined);
}

/** A file's name, with or without its ending. */
const fileName = (ending: RegExp) => field.custom((text) => foldName(text).replace(ending, ''));

export const SCENE = {
  kind: 'scene',
  most: 20,
  properties: {
    backdrop: fileName(/\.(?:svg|png|webp|jpe?g|gif|json)$/).optional(),
    music: fileName(/\.mml$/).optional(),
    mood: field.name().optional(),
    singer: field.name().repeated(5, { least: 0 }),
    credit: field.name().repeated(30, { least: 0 }),
    seconds: field.number({ least: 1, most: 30 }).default(4),
  },
};

type SceneEntry = CatalogEntry<ValuesOf<typeof SCENE.properties>>;

/** Each scene, with the one from which it is reached, if it needs one. */
const SCENES = new Map([
  ['title', undefined],
  ['credits', 'title'],
  ['game-over', undefined],
  ['try-again', 'game-over'],
  ['give-up', 'game-over'],
  ['goodbye', undefined],
]);

const ONLY_IN = [
  ['singer', 'title'],
  ['credit', 'credits'],
  ['seconds', 'goodbye'],
] as const;

/** Reads `scenes.txt`, and checks that the pack has every picture, mood and tune that it names. */
export function readScenes(file: PackFile, belongings: Belongings, problems: Problems): Scenes {
  const entries = new Map(readCatalog(file, SCENE, problems).map((entry) => [entry.key, entry]));
  const band = namesIn(entries.get('title'), 'singer', problems);
  for (const { value, place } of band) {
    problems.attempt(() => belongings.requirePicture(value, place));
    problems.attempt(() => belongings.requirePortrait(value, place));
  }
  const singers = band.map(({ value }) => value);
  for (const entry of entries.values()) {
    checkPlace(entry, entries, problems);
    checkBelongings(entry, singers, belongings, problems);
  }

  const sceneOf = (name: string, before: Scene = { mood: AT_REST }): Scene | undefined => {
    const values = entries.get(name)?.values;
    if (!values) return undefined;
    const { backdrop = before.backdrop, music = before.music, mood = before.mood } = values;
    return { backdrop, music, mood };
  };
  const [title, gameOver, goodbye] = ['title', 'game-over', 'goodbye'].map((name) => sceneOf(name));
  const credits = sceneOf('credits', title);
  return {
    band: singers,
    title,
    credits: credits && {
      ...credits,
      entries: namesIn(entries.get('credits'), 'credit', problems).map(({ value }) => value),
    },
    gameOver: gameOver && {
      ...gameOver,
      tryAgain: sceneOf('try-again', gameOver) ?? gameOver,
      giveUp: sceneOf('give-up', gameOver) ?? gameOver,
    },
    goodbye: goodbye && { ...goodbye, seconds: entries.get('goodbye')?.values.seconds ?? 0 },
  };
}

function namesIn(entry: SceneEntry | undefined, property: 'singer' | 'credit', problems: Problems) {
  return (entry?.linesOf(property) ?? []).filter(({ value, place }, at, lines) => {
    const isFirst = lines.findIndex((line) => line.value === value) === at;
    if (!isFirst) problems.error(place, `the ${property} ${quote(value)} is named twice`);
    return isFirst;
  });
}

/** Whether the scene, and each of its lines, is somewhere that it will be seen. */
function checkPlace(entry: SceneEntry, all: ReadonlyMap<string, SceneEntry>, problems: Problems) {
  if (!SCENES.has(entry.key)) {
    problems.error(entry.place, unknownWord(entry.name, 'a scene', SCENES.keys()));
    return;
  }
  const before = SCENES.get(entry.key);
  if (before && !all.has(before)) {
    problems.error(entry.place, `this scene is reached from "scene ${before}", which is missing`);
  }
  for (const [property, scene] of ONLY_IN) {
    if (entry.key === scene || !entry.writes(property)) continue;
    problems.error(entry.placeOf(property), `"${property}" belongs in "scene ${scene}"`);
  }
}

function checkBelongings(
  entry: SceneEntry,
  band: readonly string[],
  belongings: Belongings,
  problems: Problems,
): void {
  // What a block takes over was checked in its model.
  const check = (property: 'backdrop' | 'music' | 'mood', test: Belongings['requireTune']) => {
    const name = entry.writes(property) && entry.values[property];
    if (name) problems.attempt(() => test(name, entry.placeOf(property)));
  };
  check('backdrop', (name, place) => belongings.requirePicture(name, place));
  check('music', (name, place) => belongings.requireTune(name, place));
  for (const singer of band) {
    check('mood', (mood, place) => belongings.requireMood(singer, mood, place));
  }
}
