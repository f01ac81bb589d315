import type { Drop } from '../../arcade/index.ts';
import { distance, type Point } from '../../math/index.ts';
import type { DropSpot, Layout } from './model.ts';

/** What the player has done, for sounds, announcements and the rules. */
export type Deed =
  | { readonly kind: 'atItem' | 'atTarget' | 'lifted' | 'returned'; readonly id: number }
  | { readonly kind: 'dropped'; readonly drop: Drop };

/** A press that strays less than this share of an item's width is a tap. */
const TAP = 0.2;
/** A spot is hit a little beyond its edge, as a finger is blunt. */
const REACH = 0.65;

/**
 * What the player has hold of. An item is dragged to a target; or tapped, and then the target is; or
 * both are chosen with a cursor. It knows nothing of the page, and its points are the world's.
 */
export class Grip {
  layout: Layout = { items: [], targets: [] };
  #held: number | undefined;
  #drag: { from: Point; at: Point; offset: Point; isTap: boolean; wasHeld: boolean } | undefined;
  /** The cursor's last item and last target. It is at the spot that is nearest to one of them. */
  #cursor: { item?: Point; target?: Point } = {};
  #showsCursor = false;
  readonly #tell: (deed: Deed) => void;

  constructor(tell: (deed: Deed) => void) {
    this.#tell = tell;
  }

  /** The item in hand, where it rests. One that the rules have fixed meanwhile slips out of it. */
  get held(): DropSpot | undefined {
    return this.#loose.find(({ id }) => id === this.#held);
  }

  /** Where the item in hand is to be drawn. */
  get carriedTo(): Point | undefined {
    const { held } = this;
    if (held && this.#drag) {
      const { at, offset } = this.#drag;
      return { x: at.x + offset.x, y: at.y + offset.y };
    }
    // One that has been tapped stands out of its row.
    return held && (this.marked ?? { x: held.x, y: held.y - held.height / 6 });
  }

  get isDragging(): boolean {
    return this.#drag !== undefined;
  }

  /** The spot under the cursor, or the target that letting go would drop on. */
  get marked(): DropSpot | undefined {
    const { targets } = this.layout;
    if (this.#drag) {
      const place = this.#drag.isTap ? undefined : this.carriedTo;
      return place && (spotAt(targets, place) ?? spotAt(targets, this.#drag.at));
    }
    if (!this.#showsCursor) return undefined;
    const { item, target } = this.#cursor;
    return this.held ? nearest(targets, target) : nearest(this.#loose, item);
  }

  get #loose(): DropSpot[] {
    return this.layout.items.filter(({ isFixed }) => !isFixed);
  }

  press(at: Point): void {
    this.#showsCursor = false;
    const [item, target] = [spotAt(this.#loose, at), spotAt(this.layout.targets, at)];
    const touched = nearest([item ?? [], (this.held && target) ?? []].flat(), at);
    if (!item || touched !== item) {
      this.#letGo(target);
      return;
    }
    const offset = { x: item.x - at.x, y: item.y - at.y };
    this.#drag = { from: at, at, offset, isTap: true, wasHeld: item.id === this.#held };
    this.#lift(item);
  }

  move(at: Point): void {
    const { held } = this;
    if (!this.#drag || !held) return;
    this.#drag.at = at;
    if (distance(at, this.#drag.from) > TAP * held.width) this.#drag.isTap = false;
  }

  release(): void {
    if (this.#drag?.isTap && !this.#drag.wasHeld) this.#drag = undefined;
    else if (this.#drag) this.#letGo(this.marked);
  }

  /** Puts back what is in hand, and says whether there was anything. */
  cancel(): boolean {
    const { held } = this;
    this.#letGo(undefined);
    return held !== undefined;
  }

  /** Moves the cursor to the next spot in a direction such as (-1, 0). The first step only shows it. */
  step(way: Point): void {
    if (this.#drag) return;
    const { marked, held } = this;
    this.#showsCursor = true;
    const next = marked && nextSpot(held ? this.layout.targets : this.#loose, marked, way);
    if (next) this.#cursor[held ? 'target' : 'item'] = next;
    this.#tellCursor();
  }

  /** Lifts the item under the cursor, or drops it on the target there. */
  confirm(): void {
    if (this.#drag) return;
    const { marked, held } = this;
    this.#showsCursor = true;
    if (marked && held) {
      this.#letGo(marked);
      return;
    }
    if (marked) this.#lift(marked);
    this.#tellCursor();
  }

  #tellCursor(): void {
    const { marked, held } = this;
    if (marked) this.#tell({ kind: held ? 'atTarget' : 'atItem', id: marked.id });
  }

  #lift(item: DropSpot): void {
    this.#held = item.id;
    this.#cursor.item = item;
    this.#tell({ kind: 'lifted', id: item.id });
  }

  #letGo(target: DropSpot | undefined): void {
    const { held } = this;
    this.#held = undefined;
    this.#drag = undefined;
    if (held && target) this.#tell({ kind: 'dropped', drop: { item: held.id, target: target.id } });
    else if (held) this.#tell({ kind: 'returned', id: held.id });
  }
}

function least(spots: readonly DropSpot[], cost: (spot: DropSpot) => number): DropSpot | undefined {
  const costs = spots.map(cost);
  return spots.at(costs.indexOf(Math.min(...costs)));
}

/** With no point, the one at the top left. */
function nearest(spots: readonly DropSpot[], to: Point | undefined): DropSpot | undefined {
  return least(spots, (spot) => (to ? distance(spot, to) : spot.x + spot.y));
}

function spotAt(spots: readonly DropSpot[], at: Point): DropSpot | undefined {
  const isHit = ({ x, y, width, height }: DropSpot) =>
    Math.abs(at.x - x) <= REACH * width && Math.abs(at.y - y) <= REACH * height;
  return nearest(spots.filter(isHit), at);
}

/** Straight ahead is preferred, but whatever lies that way at all can be reached. */
function nextSpot(spots: readonly DropSpot[], from: DropSpot, way: Point): DropSpot | undefined {
  const ahead = ({ x, y }: Point) => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Point) => Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
  const beyond = spots.filter((spot) => ahead(spot) > from.width / 3);
  return least(beyond, (spot) => ahead(spot) + 3 * aside(spot));
}
