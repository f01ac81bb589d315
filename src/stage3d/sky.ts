import {
  BackSide,
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  type PerspectiveCamera,
  type Scene,
  ShaderMaterial,
  SphereGeometry,
} from 'three';

/** The dome over a scene, and the light that comes from it. */
export interface Daylight {
  readonly zenith: number;
  /** Far things fade into it. */
  readonly horizon: number;
  /** The colour of the light from the upper left. */
  readonly sun: number;
  /** The colour of the light on what faces down. */
  readonly shade: number;
  /** Nothing is seen from further than this. */
  readonly sight: number;
}

const DOME = {
  vertexShader: `
    varying vec3 way;
    void main() {
      way = position;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `
    uniform vec3 horizon, zenith;
    varying vec3 way;
    void main() {
      gl_FragColor = vec4(mix(horizon, zenith, smoothstep(0.0, 0.4, normalize(way).y)), 1.0);
      #include <colorspace_fragment>
    }`,
};

/** A dome that stays round the camera, a haze, and two lights. */
export class Sky {
  readonly #camera: PerspectiveCamera;
  readonly #colours = { horizon: { value: new Color() }, zenith: { value: new Color() } };
  readonly #dome = new Mesh(
    new SphereGeometry(1, 24, 12),
    new ShaderMaterial({ ...DOME, uniforms: this.#colours, side: BackSide }),
  );
  readonly #haze = new Fog(0);
  readonly #sun = new DirectionalLight(0xffffff, 1.4);
  readonly #ambience = new HemisphereLight(0xffffff, 0xffffff, 2.2);

  constructor(scene: Scene, camera: PerspectiveCamera) {
    this.#camera = camera;
    // Drawn after all that hides it, it costs the least.
    this.#dome.renderOrder = 1;
    this.#sun.position.set(-0.6, 1, 0.45);
    scene.fog = this.#haze;
    scene.add(this.#dome, this.#sun, this.#ambience);
  }

  /** Call it in each frame, after the camera has moved. */
  show({ zenith, horizon, sun, shade, sight }: Daylight): void {
    this.#colours.zenith.value.set(zenith);
    this.#colours.horizon.value.set(horizon);
    this.#sun.color.set(sun);
    this.#ambience.groundColor.set(shade);
    this.#haze.color.set(horizon);
    Object.assign(this.#haze, { near: 0.27 * sight, far: 0.95 * sight });
    this.#dome.position.copy(this.#camera.position);
    this.#dome.scale.setScalar(sight);
    this.#camera.far = 1.01 * sight;
  }
}
