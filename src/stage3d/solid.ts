import {
  BackSide,
  type BufferGeometry,
  type DataTexture,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshToonMaterial,
} from 'three';
import { OUTLINE_SHADE, OUTLINE_WIDTH } from './toon.ts';

/** Along a thing's heading, upwards, and across. */
export type Size = readonly [length: number, height: number, width: number];

/** A box or a sphere, of a geometry that is one unit across. */
export class Solid extends Group {
  readonly #body: Mesh<BufferGeometry, MeshToonMaterial>;
  readonly #hull: Mesh<BufferGeometry, MeshBasicMaterial>;

  constructor(geometry: BufferGeometry, gradientMap: DataTexture, isClear: boolean) {
    super();
    const material = new MeshToonMaterial({
      gradientMap,
      transparent: isClear,
      depthWrite: !isClear,
    });
    this.#body = new Mesh(geometry, material);
    this.#hull = new Mesh(geometry, new MeshBasicMaterial({ side: BackSide }));
    // It would show through.
    this.#hull.visible = !isClear;
    this.add(this.#body, this.#hull);
  }

  shape(size: Size, colour: number, alpha: number): void {
    this.#body.scale.set(...size);
    this.#body.material.color.set(colour);
    this.#body.material.opacity = alpha;
    this.#hull.scale.set(...size).addScalar(2 * OUTLINE_WIDTH);
    this.#hull.material.color.set(colour).multiply(OUTLINE_SHADE);
  }
}
