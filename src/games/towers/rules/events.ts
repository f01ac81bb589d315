/** A point on the map, in tiles. For a tower it is the centre of its tile. */
interface At {
  readonly x: number;
  readonly y: number;
}

/** `tower` and `unit` are indices into the level's kinds. */
export type Event =
  | ({ readonly type: 'built' | 'upgraded'; readonly tower: number } & At)
  | ({ readonly type: 'fired' | 'pulsed' | 'landed'; readonly tower: number } & At)
  | ({ readonly type: 'sold'; readonly refund: number } & At)
  | { readonly type: 'wave-started'; readonly wave: number; readonly bonus: number }
  | { readonly type: 'hit'; readonly enemy: number }
  | ({ readonly type: 'killed' | 'leaked'; readonly unit: number; readonly enemy: number } & At);
