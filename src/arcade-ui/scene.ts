import { signal as createSignal } from '@preact/signals';
import { Container, Graphics, Sprite } from 'pixi.js';
import type { Cue } from '../formats/internal.ts';
import { boundsOf, type MapPlan } from '../formats/internal.ts';
import type { Box, Placed, Point } from '../math/index.ts';
import {
  type Action,
  Actions,
  type Emitter,
  Particles,
  prefersCalm,
  SpriteLayer,
  type SpriteLook,
} from '../stage/index.ts';
import { Glide } from './glide.ts';
import { MapLayers } from './map-layers.ts';
import type { Venue } from './venue.ts';

const MOST_PARTICLES = 600;
/** A shake is down to half after this many seconds. */
const SHAKE_HALF_LIFE = 0.07;

/** What a game draws on. Its pictures are named after their files in the pack. */
export class Scene {
  /** Cleared before each frame. It lies over the backdrop, and under the pictures. */
  readonly shapes = new Graphics();
  /** Kept from frame to frame, over the pictures: for the actors of actions. */
  readonly actors = new Container();
  /** The seconds played, also between two ticks. */
  time = 0;
  /** Whether the game is waiting for its player, who could otherwise study it for free. */
  isHeld = false;
  /** @internal What a sign or a speaker says now. */
  readonly speech = createSignal<string | undefined>(undefined);
  /** @internal */
  readonly glide = new Glide();

  readonly #venue: Venue;
  readonly #layers = {
    backdrop: new SpriteLayer(),
    pictures: new SpriteLayer(),
    particles: new SpriteLayer(),
  };
  readonly #map: MapLayers;
  readonly #particles = new Particles(MOST_PARTICLES);
  readonly #actions = new Actions();
  readonly #isCalm = prefersCalm();
  readonly #root: Container;
  /** All that `clip` cuts off. */
  readonly #things = new Container();
  readonly #pane = new Graphics();
  #seconds = 0;
  #shake = 0;
  #saying: string | undefined;
  #isFollowing = false;

  /** @internal */
  constructor(venue: Venue, signal: AbortSignal) {
    const { backdrop, pictures, particles } = this.#layers;
    this.#things.addChild(pictures.container, this.actors, particles.container);
    this.#map = new MapLayers(venue, signal);
    const { below, above } = this.#map;
    const children = [backdrop.container, below, this.shapes, this.#things, above, this.#pane];
    this.#venue = venue;
    this.#root = venue.stage.world.addChild(new Container({ children }));
    signal.addEventListener(
      'abort',
      () => this.#root.destroyed || this.#root.destroy({ children: true }),
    );
    this.#frameView({ x: 0, y: 0, ...venue.look.size });
  }

  /** The part of the world that is on the screen. */
  get view(): Box {
    return this.#venue.stage.camera.view;
  }

  /** Where a thing of the world is between its last two ticks. `draw` asks this itself. */
  where(thing: Placed): Required<Placed> {
    return this.glide.where(thing);
  }

  /** A picture with its origin on a thing, turned by its `angle`. A sheet plays as its `tag`, `facing` and `play` say. */
  draw(name: string, thing: Placed, look: SpriteLook & Cue = {}): void {
    const { x, y, angle } = this.where(thing);
    const seconds = look.seconds ?? this.time;
    const { picture, flip: isMirrored } = this.#venue.pictures.show(name, look, seconds);
    const flip = isMirrored !== Boolean(look.flip);
    this.#layers.pictures.draw(picture, x, y, { rotation: angle, ...look, seconds, flip });
  }

  /** A level's Tiled map, under all but the backdrop, with its `above` layers over all. Gives its bounds. */
  map(plan: MapPlan): Box {
    this.#map.draw(plan, this.#isCalm ? 0 : this.time);
    return boundsOf(plan);
  }

  /** A picture behind all else, centred, and grown until it fills the window. */
  backdrop(name: string): void {
    const picture = this.#venue.pictures.get(name);
    const [{ box }, view] = [picture, this.view];
    // With a little to spare, for its soft edge and for a shake.
    const scale = 1.03 * Math.max(view.width / box.width, view.height / box.height);
    const x = view.x + view.width / 2 - (box.x + box.width / 2) * scale;
    this.#layers.backdrop.draw(
      picture,
      x,
      view.y + view.height / 2 - (box.y + box.height / 2) * scale,
      { scale },
    );
  }

  /** A picture repeated across the window, with its origin at `y` and moved left by `scroll`. */
  strip(name: string, y: number, scroll = 0, look?: SpriteLook): void {
    const { pictures } = this.#venue;
    // Neighbours overlap by a unit, which closes the seam.
    const step = (pictures.widthOf(name) - 1) * (look?.scale ?? 1);
    const { x: left, width } = this.view;
    for (
      let x = (Math.floor((left + scroll) / step) - 1) * step - scroll;
      x < left + width + step;
      x += step
    ) {
      this.#layers.pictures.draw(pictures.get(name), x, y, look);
    }
  }

  /** Outlined letters, `size` units tall. Each new text is kept, so draw a running number as a gauge. */
  text(text: string, thing: Placed, size: number, look?: SpriteLook): void {
    const { x, y } = this.where(thing);
    this.#layers.pictures.draw(this.#venue.atlas.addLettering(text, size), x, y, look);
  }

  /** Shows a message of the game's words, and has it read out, for as long as each frame asks. */
  say(key: string): void {
    this.#saying = key;
  }

  /** An action that says a message for as long as another action runs. */
  saying(key: string, action: Action): Action {
    return () => {
      const step = action();
      return (seconds) => {
        const left = step(seconds);
        if (left === undefined) this.say(key);
        return left;
      };
    };
  }

  /** Keeps the view on a thing, and within some bounds. Call it first in each frame. */
  follow(thing: Point, bounds: Box): void {
    const { camera } = this.#venue.stage;
    this.#frameView(bounds, true);
    if (this.#isFollowing) camera.follow(this.where(thing), this.#seconds);
    else camera.lookAt(thing);
    this.#isFollowing = true;
  }

  /** From now on, pictures, actors and particles are seen only inside a box. */
  clip({ x, y, width, height }: Box): void {
    this.#pane.clear().rect(x, y, width, height).fill();
    this.#things.mask = this.#pane;
  }

  /** By so many units at first. It does nothing for a player who has asked for less motion. */
  shake(units: number): void {
    if (!this.#isCalm) this.#shake = Math.max(this.#shake, units);
  }

  /** An emitter's `count` of particles at once, and then its `rate` for its `duration`. */
  burst(emitter: Emitter, from: Placed, count = emitter.count): void {
    this.#particles.burst(this.#venue.pictures.get(emitter.picture), emitter, from, count);
  }

  /** An emitter's `rate` of particles a second, for as long as each frame asks. */
  stream(emitter: Emitter, from: Placed): void {
    this.#particles.stream(this.#venue.pictures.get(emitter.picture), emitter, from, this.#seconds);
  }

  /** A number or a word that rises and fades. */
  float(text: string, { x, y }: Point, tint?: number): void {
    const picture = this.#venue.atlas.addLettering(text, 22);
    this.#particles.add({ picture, x, y, tint, dy: -40, life: 0.8, scale: [0.6, 1] });
  }

  /** Adds a picture to `actors`, inside a container that may be moved, turned, scaled and faded. */
  actor(name: string, { x, y }: Point): Container {
    const { texture, box, frame } = this.#venue.pictures.get(name);
    const sprite = new Sprite({ texture, scale: box.width / frame.width });
    return this.actors.addChild(new Container({ x, y, children: [sprite] }));
  }

  /** Runs an action beside any others, by the frames that are drawn. */
  act(action: Action): void {
    this.#actions.add(action);
  }

  /** @internal Lets effects age by some seconds, and has `draw` say what is there. */
  render(seconds: number, draw: () => void): void {
    this.#seconds = seconds;
    this.shapes.clear();
    if (!this.#isFollowing) this.#frameView({ x: 0, y: 0, ...this.#venue.look.size });
    draw();
    this.#actions.advance(seconds);
    this.#particles.draw(this.#layers.particles, seconds);
    for (const layer of Object.values(this.#layers)) layer.finish();
    this.#map.finish();
    this.speech.value = this.#saying;
    // Not before drawing, as a cutscene has spoken by then.
    this.#saying = undefined;

    this.#shake *= 0.5 ** (seconds / SHAKE_HALF_LIFE);
    const jolt = () => (seconds > 0 ? (2 * Math.random() - 1) * this.#shake : 0);
    this.#root.position.set(jolt(), jolt());
  }

  /** @internal The playhead has jumped, and what is in the air belongs to another moment. */
  forget(): void {
    this.#particles.clear();
    this.#isFollowing = false;
  }

  /** The game's size is fitted to the window. In a larger world the view is no larger than that world. */
  #frameView(bounds: Box, isLarger = false): void {
    const { camera } = this.#venue.stage;
    const { screen } = camera;
    const ratiosTo = ({ width, height }: Pick<Box, 'width' | 'height'>) => [
      screen.width / width,
      screen.height / height,
    ];
    const zoom = Math.max(
      Math.min(...ratiosTo(this.#venue.look.size)),
      ...(isLarger ? ratiosTo(bounds) : []),
    );
    camera.limit({ bounds, leastZoom: zoom, mostZoom: zoom });
  }
}
