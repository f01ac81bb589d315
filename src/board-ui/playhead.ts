import type { BoardPlay } from '../board/index.ts';

/** Puts the playhead after some moves, counted from the position that the game began with. */
export function seekMove({ match }: BoardPlay, moves: number): void {
  match.seek({ tick: 0, commands: match.start.commands + moves });
}

/** Another match, at the start, with the whole game ahead of it. */
export function rerunWhole({ match }: BoardPlay): BoardPlay['match'] {
  const { now } = match;
  match.seek(match.end);
  const again = match.rerun();
  match.seek(now);
  return again;
}
