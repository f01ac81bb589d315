import { contains, widen } from 'gridwright/math';
import { prefersCalm, type ShownGround, SpriteBatch, type Stage } from 'gridwright/stage';
import { Container } from 'pixi.js';
import type { Event } from '../../rules/events.ts';
import { TICKS_PER_SECOND } from '../../rules/level.ts';
import type { Art } from '../art.ts';
import type { Land } from '../land/index.ts';
import type { LiveBattle } from '../live-battle.ts';
import type { Venue } from '../venue.ts';
import { Cover } from './cover.ts';
import { showEvent } from './effects.ts';
import { Flourishes } from './flourishes.ts';
import type { Frame, Layers } from './frame.ts';
import { showGround } from './ground.ts';
import { drawLookout } from './lookout.ts';
import { Marks, type Pointing } from './marks.ts';
import { drawMissiles, drawStrikes } from './missiles.ts';
import { Performer } from './performer.ts';
import { Scenery } from './scenery.ts';
import { Soldiers } from './soldiers.ts';
import { Turrets } from './turrets.ts';
import { Walkers } from './walkers.ts';

/** A swarm may die in one tick. No eye could follow more effects than this in a frame. */
const MOST_EFFECTS_A_FRAME = 60;

/** The picture of a battle. It draws from the state alone; events only add to it. */
export class World {
  readonly land: Land;
  readonly #stage: Stage;
  readonly #art: Art;
  readonly #live: LiveBattle;
  readonly #ground: ShownGround;
  readonly #layers: Layers = {
    flat: new SpriteBatch(),
    standing: new SpriteBatch({ sorted: true }),
    above: new SpriteBatch(),
  };
  readonly #scenery: Scenery;
  readonly #effects: Flourishes;
  readonly #walkers: Walkers;
  readonly #soldiers = new Soldiers();
  readonly #performer: Performer;
  readonly #showsReloading: boolean;
  readonly #turrets = new Turrets();
  readonly #marks = new Marks();
  readonly #cover = new Cover();
  #clock = 0;
  #time = 0;
  #jumps = 0;
  #effectsThisFrame = 0;

  constructor(venue: Venue, art: Art, live: LiveBattle, signal: AbortSignal) {
    const { stage } = venue;
    this.#stage = stage;
    this.#art = art;
    this.#live = live;
    this.land = venue.landOf(live.play.level, live.battle.state.mode, art.landscape);
    this.#showsReloading = venue.look.reloading;
    this.#performer = new Performer(venue, this.land, signal);
    this.#walkers = new Walkers(stage);
    this.#scenery = new Scenery(this.land);
    this.#effects = new Flourishes(art);
    this.#ground = showGround(this.land, stage.camera, signal);

    const { flat, standing, above } = this.#layers;
    const children = [
      this.#ground.below,
      flat.container,
      standing.container,
      this.#ground.above,
      above.container,
    ];
    const root = stage.world.addChild(new Container({ children }));
    const stopListening = live.play.match.listen((event) => this.#show(event));
    signal.addEventListener('abort', () => {
      stopListening();
      root.destroy({ children: true });
    });
  }

  /** Runs the battle on by a frame's time, and draws it. */
  advance(seconds: number, pointing: Pointing = {}): void {
    this.#clock += seconds;
    this.#effectsThisFrame = 0;
    this.#live.advance(seconds, (state) => this.#walkers.remember(state.enemies));

    const { battle, fraction } = this.#live;
    const time = (battle.state.tick + fraction) / TICKS_PER_SECOND;
    if (this.#jumps !== this.#live.rewinder.jumps.value) this.#forget();
    const battleSeconds = Math.min(Math.max(0, time - this.#time), 1);
    this.#time = time;

    const view = widen(this.#stage.camera.view, 2);
    const isCalm = prefersCalm();
    const frame = {
      ...this.#layers,
      battle,
      art: this.#art,
      view,
      fraction,
      time,
      seconds,
      clock: this.#clock,
      showsReloading: this.#showsReloading,
      isCalm,
    };
    this.#draw(frame, pointing, battleSeconds);
  }

  #draw(frame: Frame, pointing: Pointing, battleSeconds: number): void {
    const { tile } = pointing;
    const cover = this.#cover;
    cover.clear();
    if (tile && this.land.isOpen(tile.x, tile.y))
      cover.keepInSight(tile.x + 0.5, tile.y + 0.5, tile.y + 0.7);

    this.#ground.animate(frame.isCalm ? 0 : frame.clock);
    this.#effects.drawFlat(frame, battleSeconds);
    this.#performer.draw(frame);
    this.#walkers.draw(frame, cover);
    this.#soldiers.draw(frame, cover);
    this.#scenery.draw(frame, cover, this.#walkers.trodden);
    this.#turrets.draw(frame, cover);
    drawMissiles(frame);
    drawStrikes(frame);
    this.#effects.drawAbove(frame, battleSeconds);
    this.#marks.draw(frame, pointing);
    if (pointing.showsLookout) drawLookout(frame, this.#stage.camera);
    for (const layer of Object.values(this.#layers)) layer.finish();
  }

  #show(event: Event): void {
    const { battle } = this.#live;
    if (event.type === 'hit') this.#walkers.flash(event.enemy, this.#clock);
    if (!('x' in event) || !contains(widen(this.#stage.camera.view, 4), event.x, event.y)) return;

    if (event.type === 'built' || event.type === 'upgraded') {
      const tower = battle.towerAt(Math.floor(event.x), Math.floor(event.y));
      if (tower) this.#turrets.raise(tower, this.#clock);
    }
    if (this.#effectsThisFrame++ < MOST_EFFECTS_A_FRAME)
      showEvent(this.#effects, this.#art, battle, event);
  }

  /** The match has jumped in time. */
  #forget(): void {
    this.#jumps = this.#live.rewinder.jumps.value;
    this.#effects.clear();
    this.#walkers.remember(this.#live.battle.state.enemies);
  }
}
