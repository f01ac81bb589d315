/** The pictures that a game would show of a pack, besides those that its shipped packs have. */
export interface Casting {
  readonly names: readonly string[];
  /** The paths of sheets whose tags mean something else than a figure's. */
  readonly otherSheets?: readonly string[];
}
