import { effect, signal } from '@preact/signals';
import { InputError, type Problem } from 'gridwright/core';
import {
  blur,
  type Emitter,
  glow,
  glsl,
  grey,
  outline,
  prefersCalm,
  pulse,
  type Shader,
  wave,
} from 'gridwright/stage';
import { PRESETS } from './view-presets.ts';

type Settings = Readonly<Record<string, number>>;

type Shipped = 'grey' | 'pulse' | 'outline' | 'blur' | 'glow' | 'wave';
export type ShaderName = Shipped | 'none' | 'own';

const SHADERS: Record<Shipped, (settings?: Settings) => Shader> = {
  grey,
  pulse,
  outline,
  blur,
  glow,
  wave,
};
const SETTINGS: Partial<Record<ShaderName, Settings>> = {
  pulse: { colour: 0xffffff, strength: 0.7, rate: 1 },
  outline: { colour: 0xffffff, width: 5 },
  blur: { radius: 6 },
  glow: { colour: 0xffe27a, radius: 16, strength: 3 },
  wave: { reach: 6, length: 70, rate: 1 },
};

const RAINBOW = `vec4 shade(vec2 at) {
  vec4 colour = picture(at);
  float band = 6.0 * at.y - 3.0 * seconds;
  vec3 hue = 0.7 + 0.5 * cos(band + vec3(0, 2, 4));
  float light = (colour.r + colour.g + colour.b) / 2.4;
  return vec4(min(hue * light, colour.a), colour.a);
}`;
/** A shader is compiled once typing has paused for so long. */
const TYPING_MS = 400;

/** All that the visitor has chosen and typed. */
export class Bench {
  readonly subject = signal<'shaders' | 'particles'>('shaders');
  readonly isPaused = signal(prefersCalm());
  readonly shaderName = signal<ShaderName>('wave');
  readonly settings = signal(SETTINGS);
  readonly source = signal(RAINBOW);
  readonly problems = signal<readonly Problem[]>([]);
  readonly emitter = signal<Emitter>(PRESETS.wish);
  /** The last that compiled. */
  #own: Shader | undefined;

  get shader(): Shader | undefined {
    const name = this.shaderName.value;
    if (name === 'none') return undefined;
    return name === 'own' ? this.#own : SHADERS[name](this.settings.value[name]);
  }

  compileUntil(lifetime: AbortSignal): void {
    const stop = effect(() => {
      if (this.shaderName.value !== 'own') return undefined;
      const source = this.source.value;
      const timer = setTimeout(() => this.#compile(source), this.#own ? TYPING_MS : 0);
      return () => clearTimeout(timer);
    });
    lifetime.addEventListener('abort', stop);
  }

  #compile(source: string): void {
    try {
      this.#own = glsl(source);
      this.problems.value = [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.value = error.problems;
    }
  }
}
