import { type Appraiser, verdict } from 'gridwright/core';
import type { Command } from './rules/commands.ts';
import type { Event } from './rules/events.ts';
import { type Level, TILE } from './rules/level.ts';
import { firstStages, stagesDownFrom } from './rules/stages.ts';
import type { Setup, State } from './rules/state.ts';

const WALKED: readonly string[] = [TILE.lair, TILE.castle];

export const appraiser: Appraiser<Level, Setup, State, Command, Event> = {
  wordsFor: (levels) => ({
    margin: 'lives left',
    stage: levels.every(({ rounds }) => rounds) ? 'round' : 'wave',
    deaths: 'Where enemies died',
    cost: 'gold',
    per: 'gold',
  }),

  kindsIn: ({ towers }) => firstStages(towers).map(({ name }) => name),

  watch({ level: { data }, match }) {
    const width = data.map.rows[0].length;
    const deaths: number[] = [];
    let fatalWave: number | undefined;
    match.listen((event) => {
      if (event.type === 'killed') deaths.push(Math.floor(event.y) * width + Math.floor(event.x));
      if ('harm' in event) fatalWave = event.wave;
    });

    return () => {
      const { lives, wave, towers } = match.state;
      const outcome = verdict(match.outcome);
      return {
        margin: outcome === 'won' ? lives : 0,
        // A later wave may have begun by the time that an earlier one gets through.
        stage: outcome === 'lost' ? (fatalWave ?? wave) : wave,
        // A tower's record is not kept by stage, so all of a line counts as its first.
        efforts: towers.map(({ kind, paid, dealt, kills }) => ({
          name: stagesDownFrom(data.towers[kind], data.towers).slice(-1)[0].name,
          cost: paid,
          damage: Math.round(dealt),
          kills,
        })),
        deaths,
      };
    };
  },

  outline: ({ map: { rows } }, mode) => ({
    width: rows[0].length,
    cells: [...rows.join('')].map((tile) => {
      if (tile === TILE.road) return mode === 'road' ? 1 : 0;
      if (WALKED.includes(tile)) return 1;
      return tile === TILE.grass ? 0 : 2;
    }),
  }),
};
