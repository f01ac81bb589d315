import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  type DataTexture,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Scene,
  SphereGeometry,
} from 'three';
import { InputError } from '../core/index.ts';
import { foldName, type Pack, unknownWord } from '../formats/index.ts';
import type { Placed } from '../math/index.ts';
import { Figure, loadModels, type Model } from './models.ts';
import { type Size, Solid } from './solid.ts';
import { toonTones } from './toon.ts';

/** How a thing stands in 3D. Angles are in radians. */
export interface Stance {
  /** Of its origin, over the ground. */
  readonly height?: number;
  readonly scale?: number;
  /** Raises its nose. */
  readonly pitch?: number;
  /** Dips its right side. */
  readonly roll?: number;
}

interface ModelLook extends Stance {
  /** One of the model's animations, looped, and how far it has played. */
  readonly clip?: string;
  readonly seconds?: number;
}

interface SolidLook extends Stance {
  readonly colour?: number;
  readonly alpha?: number;
}

/**
 * Things in 3D, drawn afresh each frame from pools. The rules' `x` and `y` are three.js's x and z,
 * and a model faces along x.
 */
export class Diorama {
  /** For lights and meshes of your own. They are freed with the rest. */
  readonly scene = new Scene();
  readonly #models: ReadonlyMap<string, Model>;
  readonly #tones: DataTexture;
  readonly #pools = new Map<unknown, { readonly things: Object3D[]; used: number }>();
  readonly #cube = new BoxGeometry();
  readonly #ball = new SphereGeometry(0.5, 14, 10);
  readonly #shadow = new Mesh(
    new CircleGeometry(1, 20).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: 0x1d2a3a, opacity: 0.22, transparent: true, depthWrite: false }),
  );

  /** @internal */
  static async load(packs: readonly Pack[]): Promise<Diorama> {
    const tones = toonTones();
    return new Diorama(await loadModels(packs, tones), tones);
  }

  private constructor(models: ReadonlyMap<string, Model>, tones: DataTexture) {
    this.#models = models;
    this.#tones = tones;
    // Else it could be drawn over something clear that floats above it.
    this.#shadow.renderOrder = -1;
  }

  /** A glTF model of the pack, by the stem of its file. Throws `InputError` if it or its clip is missing. */
  model(name: string, place: Placed, look: ModelLook = {}): void {
    const model = this.#models.get(name) ?? this.#models.get(foldName(name));
    if (!model) {
      const fault = unknownWord(name, 'a model of the pack', this.#models.keys());
      throw InputError.at({ file: `models/${name}.gltf` }, fault);
    }
    this.#put(model, () => new Figure(model), place, look).pose(look.clip, look.seconds ?? 0);
  }

  /** Its origin is its centre. */
  box(place: Placed, size: Size, look: SolidLook = {}): void {
    this.#solid(this.#cube, place, size, look);
  }

  sphere(place: Placed, radius: number, look: SolidLook = {}): void {
    this.#solid(this.#ball, place, [2 * radius, 2 * radius, 2 * radius], look);
  }

  /** An ellipse on the ground, by its radii along the heading and across it. */
  shadow(place: Placed, along: number, across = along): void {
    const make = () => this.#shadow.clone();
    this.#put(this.#shadow, make, place, { height: 1 }).scale.set(along, 1, across);
  }

  /** @internal Ends the frame: hides what was not drawn again. */
  finish(): void {
    for (const pool of this.#pools.values()) {
      for (const [at, thing] of pool.things.entries()) thing.visible = at < pool.used;
      pool.used = 0;
    }
  }

  #solid(geometry: BufferGeometry, place: Placed, size: Size, look: SolidLook): void {
    const { colour = 0xffffff, alpha = 1 } = look;
    const make = () => new Solid(geometry, this.#tones, alpha < 1);
    this.#put(`${geometry.type} ${alpha < 1}`, make, place, look).shape(size, colour, alpha);
  }

  #put<Thing extends Object3D>(
    key: unknown,
    make: () => Thing,
    place: Placed,
    stance: Stance,
  ): Thing {
    const { height = 0, scale = 1, pitch = 0, roll = 0 } = stance;
    const pool = this.#pools.get(key) ?? { things: [], used: 0 };
    this.#pools.set(key, pool);
    if (pool.used === pool.things.length) this.scene.add(pool.things[pool.things.push(make()) - 1]);
    const thing = pool.things[pool.used++];
    thing.position.set(place.x, height, place.y);
    thing.rotation.set(roll, -(place.angle ?? 0), pitch, 'YZX');
    thing.scale.setScalar(scale);
    return thing as Thing;
  }
}
