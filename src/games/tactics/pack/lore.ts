import type { Look } from './looks.ts';

/** What a pack says of its things that the rules have no use for. It is in no replay. */
export interface Lore {
  readonly units: ReadonlyMap<string, UnitLore>;
  readonly weapons: ReadonlyMap<string, Titled>;
  readonly skills: ReadonlyMap<string, Titled>;
  readonly items: ReadonlyMap<string, Titled>;
  readonly terrains: ReadonlyMap<string, TerrainLore>;
  /** The cast, and every unit. */
  readonly speakers: ReadonlyMap<string, Speaker>;
}

export interface Titled {
  readonly title: string;
}

export interface UnitLore extends Titled {
  /** What a named character is, such as "Knight". */
  readonly class?: string;
  /** The stem of its picture, if that is not its own name. */
  readonly look?: string;
  /** Whose portrait it shows, if it has none of its own. */
  readonly portrait?: string;
  readonly says: Readonly<Record<Occasion, readonly string[]>>;
}

export type Occasion = 'selected' | 'kill' | 'fall';

export interface TerrainLore extends Titled {
  readonly look?: Look;
}

export interface Speaker extends Titled {
  readonly portrait: string;
  readonly moods: readonly string[];
  /** The side of the screen on which the portrait stands, if always the same. */
  readonly stands?: 'left' | 'right';
}

/** A thing for the rules, with what else the pack says of it. */
export interface Described<Kind, Said = Titled> {
  readonly kind: Kind;
  readonly lore: Said;
}
