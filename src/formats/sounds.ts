import { Problems } from '../core/index.ts';
import { field } from './catalog/field.ts';
import { readCatalog } from './catalog/read-catalog.ts';
import { readMml } from './mml.ts';
import type { Tune } from './mml-tune.ts';
import type { Pack } from './pack.ts';
import { parseLayer, type SoundLayer } from './sounds-layer.ts';

/** An effect, as the figures from which it is synthesised. */
export interface Sound {
  readonly layers: readonly SoundLayer[];
  /** From 0 to 1. */
  readonly volume: number;
  /** The most semitones by which each playing is higher or lower. */
  readonly vary: number;
}

/** A pack's effects and tunes, by their names in lower case. */
export interface Sounds {
  readonly effects: ReadonlyMap<string, Sound>;
  readonly tunes: ReadonlyMap<string, Tune>;
}

const SOUND = {
  kind: 'sound',
  most: 500,
  properties: {
    layer: field.custom(parseLayer).repeated(12),
    volume: field.fraction({ most: 1 }).default(0.5),
    vary: field.number({ most: 12 }).default(0.5),
  },
};

/**
 * Reads a pack's `sounds.txt` and its tunes, all of which are optional. Each effect or tune that
 * the pack lacks comes from the first of the `fallbacks` that has it.
 *
 * @throws {InputError} with the mistakes of all the files.
 */
export function readSounds(pack: Pack, ...fallbacks: readonly Pack[]): Sounds {
  const problems = new Problems();
  const packs = [pack, ...fallbacks].reverse();
  const effects = new Map(packs.flatMap((source) => effectsIn(source, problems)));
  const tunes = new Map(packs.flatMap((source) => tunesIn(source, problems)));
  problems.throwIfErrors();
  return { effects, tunes };
}

function effectsIn(pack: Pack, problems: Problems): [string, Sound][] {
  const file = problems.attempt(() => pack.find('sounds.txt'));
  if (!file) return [];
  return readCatalog(file, SOUND, problems).flatMap((entry) => {
    if (!entry.isSound) return [];
    const { layer: layers, volume, vary } = entry.values;
    return [[entry.key, { layers, volume, vary }]];
  });
}

function tunesIn(pack: Pack, problems: Problems): [string, Tune][] {
  return pack.namesEndingIn('.mml').flatMap((name) => {
    const file = problems.attempt(() => pack.find(name));
    const tune = file && problems.attempt(() => readMml(file));
    return tune ? [[name.slice(0, -'.mml'.length), tune]] : [];
  });
}
