import type { PackContents, Level as PackLevel, Problems } from 'gridwright/core';
import type { Pack, SpriteSheet, TiledLevel } from 'gridwright/formats';
import { readStory, type Story } from 'gridwright/story';
import type { Level } from '../rules/level.ts';
import { type Catalogs, kindsIn, loreOf, readCatalogs } from './catalogs.ts';
import { checkBattle } from './check-battle.ts';
import { checkMentions } from './check-mentions.ts';
import { checkStory, type Staged } from './check-story.ts';
import type { Cue } from './cue.ts';
import { type Direction, directionsFor } from './directions.ts';
import type { DrawnMap } from './drawn-map.ts';
import type { Lore } from './lore.ts';
import { type BattleEntry, readBattles } from './read-battles.ts';
import { USUAL_MOODS } from './read-cast.ts';
import { type PackLook, readLook } from './read-look.ts';
import { readMap } from './read-map.ts';
import { withStorysNames } from './story-names.ts';

/** A battle, with what a pack says of it beyond its rules. */
export interface PackBattle extends PackLevel<Level> {
  readonly about?: string;
  readonly music: string;
  readonly palette?: SpriteSheet;
  /** Its Tiled map, if the pack's ground is drawn from tiles. */
  readonly tiles?: TiledLevel;
  readonly cues: readonly Cue[];
}

export interface TacticsPack extends PackContents<Level> {
  readonly levels: readonly PackBattle[];
  readonly lore: Lore;
  readonly look: PackLook;
  readonly story?: Story<Direction>;
}

const MAP_ENDINGS = ['.txt', '.map', '.tmx', '.tmj', '.json'];

/**
 * Reads a Tactics pack, reporting the faults of all its files to `problems`. It is fit to play only
 * if there are no errors. `shipped` is where the art and sound that it lacks will come from.
 */
export async function readPack(
  pack: Pack,
  problems: Problems,
  shipped?: readonly Pack[],
): Promise<TacticsPack> {
  const catalogs = readCatalogs(pack, problems);
  const lore = loreOf(catalogs);
  const kinds = kindsIn(catalogs);
  const entries =
    problems.attempt(() => readBattles(pack.require('battles.txt'), catalogs.units, problems)) ??
    [];
  const look = readLook(
    pack,
    lore,
    entries.map(({ key }) => key),
    problems,
  );

  const maps = new Map<string, DrawnMap | undefined>();
  const staged: Staged[] = [];
  const levels: PackBattle[] = [];
  for (const entry of entries) {
    const { map: name } = entry.values;
    const file =
      name === undefined
        ? undefined
        : problems.attempt(() => pack.requireNamed(name, MAP_ENDINGS, 'map', entry.placeOf('map')));
    if (file && !maps.has(file.path)) {
      const reading = readMap(pack, file, catalogs, look.ground === 'tiles', problems);
      maps.set(file.path, await reading.catch((error: unknown) => problems.keep(error)));
    }
    const drawn = file && maps.get(file.path);
    const written = entry.linesOf('place').map(({ value, place }) => ({ placement: value, place }));
    const placed = [...(drawn?.placements ?? []), ...written];
    staged.push({ entry, ground: drawn, placed });
    if (drawn) checkBattle(entry, drawn, placed, catalogs.units, problems);
    if (!drawn || !entry.isSound) continue;

    const { title, about, music, scene: cues, objective, counters, experience } = entry.values;
    const data = {
      ...{ map: drawn.map, terrains: drawn.terrains, ...kinds },
      placements: placed.map(({ placement }) => placement),
      starts: entry.values.start,
      protect: entry.values.protect.flat(),
      throughAllies: entry.values['through-allies'],
      ...{ objective, counters, experience },
    };
    const { palette, tiles } = drawn;
    levels.push({ id: entry.name, title, about, music, palette, tiles, cues, data });
  }

  const storyFile = problems.attempt(() => pack.find('story.ink'));
  const story =
    storyFile && (await readStory(pack, storyFile, vocabulary(catalogs, lore, entries), problems));
  if (story || !storyFile) checkStory(story, staged, catalogs.units, problems);
  if (shipped) checkMentions([pack, ...shipped], entries, story, problems);
  return { levels: levels.map((level) => withStorysNames(level, story)), lore, look, story };
}

function vocabulary(catalogs: Catalogs, lore: Lore, entries: readonly BattleEntry[]) {
  const names = [...(catalogs.units?.keys() ?? []), ...(catalogs.cast?.keys() ?? [])];
  const speakers = new Map(
    names.map((name) => [name, lore.speakers.get(name)?.moods ?? USUAL_MOODS]),
  );
  const battles =
    entries.length > 0 ? new Map(entries.map((entry) => [entry.key, entry])) : undefined;
  return { speakers, directions: directionsFor({ ...catalogs, battles, speakers }) };
}
