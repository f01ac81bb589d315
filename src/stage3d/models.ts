import { AnimationMixer, type DataTexture, Group } from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { InputError } from '../core/index.ts';
import { type Pack, unknownWord } from '../formats/index.ts';
import { makeToon } from './toon.ts';

const ENDINGS = ['.glb', '.gltf'];

/** A glTF file that has been read. */
export interface Model extends Pick<GLTF, 'scene' | 'animations'> {
  readonly file: string;
}

/**
 * Every model of some packs, by the stem of its file. The nearest pack's stands.
 *
 * @throws {InputError} that names a file which is not glTF.
 */
export async function loadModels(
  packs: readonly Pack[],
  tones: DataTexture,
): Promise<Map<string, Model>> {
  const files = new Map(
    packs
      .toReversed()
      .flatMap((pack) =>
        ENDINGS.flatMap((ending) =>
          pack
            .namesEndingIn(ending)
            .map((name) => [name.slice(0, -ending.length), pack.require(name)] as const),
        ),
      ),
  );
  const models = new Map<string, Model>();
  for (const [name, { path: file, bytes }] of files) {
    const { scene, animations } = await new GLTFLoader()
      .parseAsync(new Uint8Array(bytes).buffer, '')
      .catch((error: Error) => {
        throw InputError.at({ file }, `this is not a glTF 2 model in one file (${error.message})`);
      });
    if (!scene) throw InputError.at({ file }, 'this model has no scene');
    makeToon(scene, tones);
    models.set(name, { file, scene, animations });
  }
  return models;
}

/** One copy of a model, with a pose of its own. */
export class Figure extends Group {
  readonly #model: Model;
  readonly #mixer = new AnimationMixer(this);
  #clip: string | undefined;

  constructor(model: Model) {
    super();
    this.#model = model;
    this.add(clone(model.scene));
  }

  /** As it is so many seconds into a looped clip, or else as it was modelled. */
  pose(name: string | undefined, seconds: number): void {
    if (name !== this.#clip) {
      this.#mixer.stopAllAction();
      if (name !== undefined) this.#mixer.clipAction(this.#find(name)).play();
      this.#clip = name;
    }
    if (name !== undefined) this.#mixer.setTime(seconds);
  }

  #find(name: string) {
    const { file, animations } = this.#model;
    const clip = animations.find((one) => one.name === name);
    if (clip) return clip;
    const names = animations.map((one) => one.name);
    throw InputError.at({ file }, unknownWord(name, 'a clip of this model', names));
  }
}
