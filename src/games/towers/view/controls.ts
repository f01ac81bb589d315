import type { Cell } from 'gridwright/grid';
import { clamp, type Point } from 'gridwright/math';
import { Keys, readGestures, type Stage, steerCamera } from 'gridwright/stage';
import { type Host, liveBindingsOf } from 'gridwright/ui';
import { refuseSite } from '../rules/placement.ts';
import type { Art } from './art.ts';
import type { Commander } from './commander.ts';
import { type Action, KEYMAP } from './keymap.ts';
import type { LiveBattle } from './live-battle.ts';
import type { Pointing } from './world/marks.ts';
import { enemyMeant, tileMeant } from './world/stance.ts';

const STEPS: Partial<Record<Action, Cell>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const JUMP_SECONDS = 5;
/** In tiles: how far beside an enemy a click, or a finger, still means it. */
const SLACK = { mouse: 0.08, touch: 0.25, keyboard: 0.35 };

interface Parts {
  readonly stage: Stage;
  readonly host: Host;
  readonly art: Art;
  readonly live: LiveBattle;
  readonly commander: Commander;
  /** Escape was pressed with nothing to back out of. */
  onMenu(): void;
  onMinimap(): void;
}

/**
 * Mouse, touch and keys. The arrows move the camera until Enter brings up a cursor; then they move
 * that, and the camera follows.
 */
export class Controls {
  readonly #parts: Parts;
  readonly #keys: Keys<Action | 'back'>;
  #mouse: Point | undefined;
  #finger: Point | undefined;
  #cursor: Cell | undefined;
  #showsField = false;
  #lastView = '';

  constructor(parts: Parts, signal: AbortSignal) {
    const { stage, host, commander } = parts;
    this.#parts = parts;
    this.#keys = new Keys(
      liveBindingsOf(KEYMAP, host.settings),
      (action, isRepeat) => this.#press(action, isRepeat),
      signal,
    );

    readGestures(
      stage.element,
      {
        hover: (at) => {
          this.#mouse = at;
          if (at && !commander.selected.value) this.#cursor = undefined;
        },
        hold: (at) => {
          this.#finger = at;
          if (at) commander.closeMenu();
        },
        tap: (at) => {
          this.#cursor = undefined;
          this.#tap(at);
        },
        back: () => this.#backOut(),
        drag: (dx, dy) => stage.camera.panBy(-dx, -dy),
        zoom: (factor, about) => stage.camera.zoomBy(factor, about),
      },
      signal,
    );
  }

  get pointing(): Pointing {
    const { commander, live } = this.#parts;
    const point = this.#finger ?? this.#mouse;
    const tool = commander.tool.value;
    const tile =
      commander.selected.value ??
      this.#cursor ??
      (point && this.#tileAt(point)) ??
      commander.aimed.value;
    const isPlaying = !live.isHeld && !live.isOver;
    // A watcher may look at a tower's range, but has no use for a site.
    const isOfUse = live.takesOrders || (tile && live.battle.towerAt(tile.x, tile.y));
    return {
      tile: isPlaying && isOfUse ? tile : undefined,
      plan: tool?.type === 'build' ? tool.kind : commander.plan,
      tool,
      enemy: commander.inspected.value,
      showsField: this.#showsField,
      showsLookout: isPlaying,
    };
  }

  /** Moves the camera by what is held down. Any move of it closes the menu. */
  steer(seconds: number): void {
    const { stage, host, commander, live } = this.#parts;
    const keys = this.#keys;
    const isFree = !this.#cursor && !commander.selected.value;
    const x = keys.axis('panLeft', 'panRight') + (isFree ? keys.axis('left', 'right') : 0);
    const y = keys.axis('panUp', 'panDown') + (isFree ? keys.axis('up', 'down') : 0);
    // The mouse is known only while it is over the map, so the bar and other windows never scroll.
    const pushes = isFree && host.settings.value.edgeScrolling && !live.isHeld;
    const mouse = pushes ? this.#mouse : undefined;
    steerCamera(stage.camera, { x, y, zoom: keys.axis('zoomOut', 'zoomIn'), mouse }, seconds);
    if (this.#viewHasChanged()) {
      commander.closeMenu();
      commander.rebuff.value = undefined;
    }
  }

  #press(action: Action | 'back', isRepeat: boolean): void {
    const { live, commander, onMenu } = this.#parts;
    const step = action === 'back' ? undefined : STEPS[action];
    if (step && this.#cursor) this.#moveCursor(this.#cursor.x + step.x, this.#cursor.y + step.y);
    if (action === 'earlier' || action === 'later')
      live.rewinder.goBy(action === 'later' ? JUMP_SECONDS : -JUMP_SECONDS);
    if (isRepeat) return;

    if (action === 'select' && !live.takesOrders) live.togglePause();
    else if (action === 'select') this.#select();
    else if (action === 'call') commander.order({ type: 'call-wave' });
    else if (action === 'speed') live.changeSpeed();
    else if (action === 'pause') live.togglePause();
    else if (action === 'undo') commander.undo();
    else if (action === 'firstSpell') commander.take({ type: 'cast', kind: 0 });
    else if (action === 'secondSpell') commander.take({ type: 'cast', kind: 1 });
    else if (action === 'minimap') this.#parts.onMinimap();
    else if (action === 'field') this.#showsField = !this.#showsField;
    else if (action === 'back' && !this.#backOut()) onMenu();
  }

  #tap(at: Point): void {
    const { stage, host, commander } = this.#parts;
    const tile = this.#tileAt(at);
    if (commander.tool.value) commander.use(tile, { needsSecondTap: host.input.value === 'touch' });
    else if (!this.#inspect(stage.camera.toWorld(at))) commander.select(tile);
  }

  /** Shows the figures of the enemy at a point, and returns whether there was one. */
  #inspect(point: Point): boolean {
    const { host, art, live, commander } = this.#parts;
    if (commander.selected.value || live.battle.towerAt(Math.floor(point.x), Math.floor(point.y)))
      return false;
    commander.inspected.value = enemyMeant(art, live.battle, point, SLACK[host.input.value]);
    return commander.inspected.value !== undefined;
  }

  #select(): void {
    const { stage, live, commander } = this.#parts;
    if (this.#cursor) {
      // The camera may have been moved away from the cursor.
      this.#moveCursor(this.#cursor.x, this.#cursor.y);
      const { x, y } = this.#cursor;
      if (commander.tool.value) commander.use(this.#cursor);
      else if (!refuseSite(live.battle, x, y) || !this.#inspect({ x: x + 0.5, y: y + 0.3 }))
        commander.select(this.#cursor);
      return;
    }
    const { width, height } = stage.camera.screen;
    const { x, y } = this.#tileAt(this.#mouse ?? { x: width / 2, y: height / 2 });
    this.#moveCursor(x, y);
  }

  #moveCursor(x: number, y: number): void {
    const { stage, live, commander } = this.#parts;
    const { width, height } = live.battle.grid;
    commander.closeMenu();
    commander.rebuff.value = undefined;
    this.#cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    stage.camera.reveal(
      { x: this.#cursor.x + 0.5, y: this.#cursor.y + 0.5 },
      3 * stage.camera.zoom,
    );
    this.#viewHasChanged();
  }

  /** Backs out one step, and returns whether there was one. */
  #backOut(): boolean {
    if (this.#parts.commander.close()) return true;
    const hadCursor = this.#cursor !== undefined;
    this.#cursor = undefined;
    return hadCursor;
  }

  #viewHasChanged(): boolean {
    const last = this.#lastView;
    this.#lastView = JSON.stringify(this.#parts.stage.camera.view);
    return last !== '' && last !== this.#lastView;
  }

  #tileAt(point: Point): Cell {
    const { stage, art, live, commander } = this.#parts;
    const { x, y } = stage.camera.toWorld(point);
    // A tool is for the ground, also behind a tower's picture.
    if (commander.tool.value) return { x: Math.floor(x), y: Math.floor(y) };
    return tileMeant(art, live.battle, { x, y });
  }
}
