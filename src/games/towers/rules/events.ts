/** A point on the map, in tiles. For a tower it is the centre of its tile. */
interface At {
  readonly x: number;
  readonly y: number;
}

/** `tower`, `unit` and `spell` are indices into the level's kinds, and `enemy` is an id. */
export type Event =
  | ({ readonly type: 'built' | 'upgraded'; readonly tower: number } & At)
  | ({ readonly type: 'fired' | 'pulsed' | 'landed'; readonly tower: number } & At)
  | ({ readonly type: 'zapped'; readonly tower: number; readonly through: readonly At[] } & At)
  | ({ readonly type: 'sold'; readonly refund: number } & At)
  | ({ readonly type: 'sale-begun' | 'rallied' | 'clashed' | 'soldier-fell' | 'shielded' } & At)
  | ({ readonly type: 'cast' | 'spell-landed'; readonly spell: number } & At)
  | ({ readonly type: 'healed' | 'dazed' | 'summoned' | 'split'; readonly unit: number } & At)
  | { readonly type: 'wave-started'; readonly wave: number; readonly bonus: number }
  | { readonly type: 'hit'; readonly enemy: number }
  | ({ readonly type: 'killed'; readonly unit: number; readonly enemy: number } & At)
  | ({
      /** It has entered the castle, or struck it in a siege. */
      readonly type: 'leaked' | 'struck';
      readonly unit: number;
      readonly enemy: number;
      /** The wave that it came with, from 1. */
      readonly wave: number;
      readonly harm: number;
    } & At);
