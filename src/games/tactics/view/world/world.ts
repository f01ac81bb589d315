import type { Cell } from 'gridwright/grid';
import { Actions, prefersCalm, SpriteLayer, script, sequence } from 'gridwright/stage';
import { Container } from 'pixi.js';
import type { Battle } from '../../rules/battle.ts';
import type { Event } from '../../rules/events.ts';
import { freePart, limitCamera, wayInto } from '../framing.ts';
import type { Marks } from '../marks.ts';
import type { Palette } from '../palette.ts';
import type { Venue } from '../venue.ts';
import { type Audience, actOf, type Scene } from './acts.ts';
import { drawActors, drawWallHealth } from './draw-actors.ts';
import { drawMarks } from './draw-marks.ts';
import { Effects } from './effects.ts';
import type { Layers } from './frame.ts';
import { CodedGround, type Ground, tiledGround } from './ground.ts';
import { type Actor, Troupe } from './troupe.ts';

/** In seconds: the camera goes half of the way to its goal in each. */
const CAMERA_HALF_LIFE = 0.08;

/** The picture of a battle. It draws from any state alone; events only play out the way to one. */
export class World {
  readonly troupe = new Troupe();
  readonly #venue: Venue;
  readonly #palette: Palette;
  readonly #actions = new Actions();
  readonly #effects: Effects;
  readonly #root: Container;
  readonly #layers: Layers = {
    flat: new SpriteLayer(),
    standing: new SpriteLayer({ sorted: true }),
    above: new SpriteLayer(),
  };
  #battle: Battle;
  #ground:
    | { readonly drawn: Ground; readonly broken: string; readonly life: AbortController }
    | undefined;
  #scene: Scene | undefined;
  #focus: Cell | undefined;
  #clock = 0;

  constructor(venue: Venue, battle: Battle, palette: Palette, signal: AbortSignal) {
    this.#venue = venue;
    this.#palette = palette;
    this.#battle = battle;
    this.#effects = new Effects(venue.art);
    const children = Object.values(this.#layers).map((layer) => layer.container);
    this.#root = venue.stage.world.addChild(new Container({ children }));
    this.show(battle);
    signal.addEventListener('abort', () => {
      this.#ground?.life.abort();
      this.#root.destroy({ children: true });
    });
  }

  get isBusy(): boolean {
    return this.#actions.isBusy;
  }

  /** Whose action is being played out. */
  get lead(): Actor | undefined {
    return this.isBusy ? this.troupe.get(this.#scene?.lead ?? -1) : undefined;
  }

  /** Goes straight to a state, giving up whatever was being played out. A cut also ends the effects. */
  show(battle: Battle, { isCut = false } = {}): void {
    if (isCut) this.#effects.clear();
    this.#actions.clear();
    this.#scene = undefined;
    this.#battle = battle;
    this.troupe.match(battle);
    const broken = JSON.stringify(battle.state.walls.filter(({ health }) => health === 0));
    if (broken === this.#ground?.broken) return;

    this.#ground?.life.abort();
    const life = new AbortController();
    const { contents, art, stage } = this.#venue;
    const { tiles, sheet } = this.#palette;
    const drawn: Ground = tiles
      ? tiledGround(tiles(battle), stage.camera, life.signal)
      : new CodedGround(battle, contents.lore, art, sheet, life.signal);
    this.#root.addChildAt(drawn.below, 0);
    if (drawn.above)
      this.#root.addChildAt(drawn.above, this.#root.getChildIndex(this.#layers.above.container));
    this.#ground = { drawn, broken, life };
  }

  /** Plays out the events that led to a state, and then shows it. */
  perform(events: readonly Event[], battle: Battle, audience: Audience): void {
    const scene = {
      ...audience,
      battle,
      art: this.#venue.art,
      troupe: this.troupe,
      effects: this.#effects,
    };
    this.#scene = scene;
    this.#actions.add(sequence(...events.map((event) => script(() => actOf(scene, event)))));
  }

  /** Has the camera glide until a tile is well in sight. */
  reveal(cell: Cell | undefined): void {
    this.#focus = cell;
  }

  advance(seconds: number, marks: Marks, speed = 1): void {
    const { stage, art } = this.#venue;
    const { flat, standing, above } = this.#layers;
    const scene = this.#scene;
    const played = Math.min(seconds, 0.25) * speed;
    this.#actions.advance(played);
    if (scene && !this.isBusy) this.show(scene.battle);
    if (!prefersCalm()) this.#clock += seconds;
    this.#moveCamera(scene?.focus, played);

    const battle = this.#battle;
    const frame = { ...this.#layers, battle, art, view: stage.camera.view, clock: this.#clock };
    this.#ground?.drawn.draw(battle, stage.camera, flat, standing, this.#clock);
    drawMarks(frame, marks);
    drawWallHealth(frame);
    drawActors(frame, this.troupe.actors, marks.watched);
    if (scene?.missile)
      above.draw(scene.missile.picture, scene.missile.x, scene.missile.y, scene.missile);
    this.#effects.draw(above, played);
    for (const layer of Object.values(this.#layers)) layer.finish();
  }

  #moveCamera(acted: Cell | undefined, seconds: number): void {
    const { camera } = this.#venue.stage;
    limitCamera(camera, this.#battle);
    const focus = acted ?? this.#focus;
    if (!focus) return;
    const way = wayInto(camera, this.#battle, focus, freePart(camera.screen));
    const isThere = Math.hypot(way.x, way.y) < 1;
    const goal = camera.toWorld({
      x: camera.screen.width / 2 + way.x,
      y: camera.screen.height / 2 + way.y,
    });
    if (isThere || prefersCalm()) camera.lookAt(goal);
    else camera.follow(goal, seconds, CAMERA_HALF_LIFE);
    if (isThere) this.#focus = undefined;
  }
}
