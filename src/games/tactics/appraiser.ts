import { type Appraiser, verdict } from 'gridwright/core';
import type { Command } from './rules/commands.ts';
import type { Event } from './rules/events.ts';
import { CLOSED, type Level, PLAYER } from './rules/level.ts';
import type { Setup } from './rules/setup.ts';
import type { State } from './rules/state.ts';

const isPlayers = ({ side }: { side: number }) => side === PLAYER;

export const appraiser: Appraiser<Level, Setup, State, Command, Event> = {
  wordsFor: () => ({
    margin: 'units left',
    stage: 'round',
    deaths: 'Where the player’s units fell',
    cost: 'fielded',
    per: 'unit',
  }),

  kindsIn: ({ placements }) =>
    placements.filter(({ side }) => side === 'player').map(({ unit }) => unit),

  watch({ level: { data }, match }) {
    const records = new Map<number, { damage: number; kills: number }>();
    const recordOf = (id: number) => records.get(id) ?? { damage: 0, kills: 0 };
    match.listen((event) => {
      if (event.type === 'struck' && event.target) {
        const { damage, kills } = recordOf(event.unit.id);
        records.set(event.unit.id, { damage: damage + event.damage, kills });
      } else if (event.type === 'fell') {
        const { damage, kills } = recordOf(event.by.id);
        records.set(event.by.id, { damage, kills: kills + 1 });
      }
    });

    return () => {
      const { round } = match.state;
      const [standing, fallen] = [match.state.units, match.state.fallen].map((units) =>
        units.filter(isPlayers),
      );
      return {
        margin: verdict(match.outcome) === 'won' ? standing.length : 0,
        stage: round,
        efforts: [...standing, ...fallen].map(({ id, type }) => ({
          name: type,
          cost: 1,
          ...recordOf(id),
        })),
        deaths: fallen.map(({ x, y }) => y * data.map.width + x),
      };
    };
  },

  outline: ({ map, terrains }) => ({
    width: map.width,
    cells: map.cells.map((terrain) => (terrains[terrain].costs.foot === CLOSED ? 2 : 0)),
  }),
};
