import { signal } from '@preact/signals';
import type { Cell, Size } from 'gridwright/grid';
import { clamp, type Point } from 'gridwright/math';
import { Keys, readGestures, steerCamera } from 'gridwright/stage';
import { liveBindingsOf } from 'gridwright/ui';
import { isAt } from '../rules/battle.ts';
import { type Action, KEYMAP } from './keymap.ts';
import type { Venue } from './venue.ts';

const STEPS: Partial<Record<Action | 'back', Cell>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** What a screen does with the player's wishes. */
export interface Wishes {
  /** While something else has the keys, such as the story. */
  isDeaf(): boolean;
  tap(cell: Cell | undefined): void;
  /** `isEscape` tells Escape from a right click. */
  back(isEscape: boolean): void;
  press(action: Action): void;
  /** The keys have moved the pointer, or the player has moved the camera. */
  reveal(cell: Cell | undefined): void;
}

/** Mouse, touch and keys, as one pointer over the tiles and a camera. */
export class Controls {
  /** The tile under the mouse, the last one touched, or the one that the keys have reached. */
  readonly pointed = signal<Cell | undefined>(undefined);
  /** A finger rests on the map, to ask about what is there. */
  readonly isHolding = signal(false);
  readonly #venue: Venue;
  readonly #map: Size;
  readonly #wishes: Wishes;
  readonly #keys: Keys<Action | 'back'>;
  #mouse: Point | undefined;
  /** Where the keys start from, once the mouse has left the map. */
  #last: Cell;

  constructor(venue: Venue, map: Size, start: Cell, wishes: Wishes, lifetime: AbortSignal) {
    const { stage, host } = venue;
    this.#venue = venue;
    this.#map = map;
    this.#wishes = wishes;
    this.#last = start;
    this.#keys = new Keys(
      liveBindingsOf(KEYMAP, host.settings),
      (action, isRepeat) => this.#press(action, isRepeat),
      lifetime,
    );

    readGestures(
      stage.element,
      {
        hover: (at) => {
          if (at || this.#mouse) this.point(at && this.#tileAt(at));
          this.#mouse = at;
        },
        hold: (at) => {
          if (at) this.point(this.#tileAt(at));
          this.isHolding.value = at !== undefined;
        },
        tap: (at) => {
          this.point(this.#tileAt(at));
          wishes.tap(this.pointed.value);
        },
        back: () => wishes.back(false),
        drag: (dx, dy) => {
          stage.camera.panBy(-dx, -dy);
          wishes.reveal(undefined);
        },
        zoom: (factor, about) => {
          stage.camera.zoomBy(factor, about);
          wishes.reveal(undefined);
        },
      },
      lifetime,
    );
  }

  point(cell: Cell | undefined): void {
    const old = this.pointed.peek();
    if (cell) this.#last = { x: cell.x, y: cell.y };
    if (!cell || !old || !isAt(old, cell)) this.pointed.value = cell && this.#last;
  }

  /** Moves the camera by what is held down. */
  steer(seconds: number): void {
    const { stage, host } = this.#venue;
    const { camera } = stage;
    const keys = this.#keys;
    keys.isDeaf = this.#wishes.isDeaf();
    if (keys.isDeaf) return;
    const { view } = camera;
    // On a map that is all in sight, a mouse at the edge is only on its way to a button.
    const isAllSeen = view.width >= this.#map.width && view.height >= this.#map.height;
    const mouse = host.settings.value.edgeScrolling && !isAllSeen ? this.#mouse : undefined;
    const [x, y] = [keys.axis('panLeft', 'panRight'), keys.axis('panUp', 'panDown')];
    steerCamera(camera, { x, y, zoom: keys.axis('zoomOut', 'zoomIn'), mouse }, seconds);
    if (JSON.stringify(view) !== JSON.stringify(camera.view)) this.#wishes.reveal(undefined);
  }

  #press(action: Action | 'back', isRepeat: boolean): void {
    const step = STEPS[action];
    const pointed = this.pointed.value;
    if (step || (action === 'select' && !pointed)) {
      const { x, y } = this.#last;
      const { width, height } = this.#map;
      const by = pointed && step ? step : { x: 0, y: 0 };
      this.#mouse = undefined;
      this.point({ x: clamp(x + by.x, 0, width - 1), y: clamp(y + by.y, 0, height - 1) });
      this.#venue.sound('cursor');
      this.#wishes.reveal(this.#last);
    } else if (isRepeat) return;
    else if (action === 'select') this.#wishes.tap(pointed);
    else if (action === 'back') this.#wishes.back(true);
    else this.#wishes.press(action);
  }

  #tileAt(point: Point): Cell | undefined {
    const { x, y } = this.#venue.stage.camera.toWorld(point);
    const isOnMap = x >= 0 && y >= 0 && x < this.#map.width && y < this.#map.height;
    return isOnMap ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
  }
}
