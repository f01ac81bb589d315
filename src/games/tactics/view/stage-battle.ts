import type { TacticsPlay } from '../game.ts';
import type { PackBattle } from '../pack/read-pack.ts';
import { SIDES } from '../rules/level.ts';
import { paletteOf } from './palette.ts';
import type { Venue } from './venue.ts';

/** Readies a battle's figures, ground and tune. Without the pack's own battle, it gets the usual ones. */
export async function stageBattle(venue: Venue, play: TacticsPlay, battle?: PackBattle) {
  const { art, fail } = venue;
  const { level, match } = play;
  const [palette] = await Promise.all([
    paletteOf(venue, battle, level.data),
    art.dress(level.data, match.state.units),
  ]);
  const arrivals = match
    .history('end')
    .log.flatMap(({ command }) => (command.type === 'arrive' ? [command] : []));
  const later = [...level.data.placements, ...arrivals].map(({ unit, side }) => ({
    type: unit,
    side: SIDES.indexOf(side),
  }));
  art.dress(level.data, later).catch(fail);
  return { play, palette, music: battle?.music ?? 'battle' };
}
