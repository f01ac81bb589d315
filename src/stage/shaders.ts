// A bundle has this file, and so PixiJS's filter system, only if it imports one of these shaders.
import 'pixi.js/filters';
import { BlurFilter } from 'pixi.js';
import { ColorOverlayFilter } from 'pixi-filters/color-overlay';
import { GlowFilter } from 'pixi-filters/glow';
import { GrayscaleFilter } from 'pixi-filters/grayscale';
import { OutlineFilter } from 'pixi-filters/outline';
import { ReflectionFilter } from 'pixi-filters/reflection';
import type { Shader } from './shading.ts';

const TURN = 2 * Math.PI;

/** A shader that takes the colour out. */
export function grey(): Shader {
  return { key: 'grey', make: () => new GrayscaleFilter() };
}

/** A shader that flushes with a colour and back, `rate` times a second. `strength` is from 0 to 1. */
export function pulse({ colour = 0xffffff, strength = 0.7, rate = 1 } = {}): Shader {
  return {
    key: 'pulse',
    make: () => new ColorOverlayFilter(),
    tune(filter: ColorOverlayFilter, seconds) {
      filter.color = colour;
      filter.alpha = (strength * (1 - Math.cos(TURN * rate * seconds))) / 2;
    },
  };
}

/** A shader that draws a line round a picture, `width` CSS pixels wide. */
export function outline({ colour = 0xffffff, width = 3 } = {}): Shader {
  return {
    key: 'outline',
    make: () => new OutlineFilter({ quality: 0.3 }),
    tune(filter: OutlineFilter) {
      filter.color = colour;
      filter.thickness = width;
      // PixiJS rounds a padding down, which would shave the line.
      filter.padding = Math.ceil(width) + 1;
    },
  };
}

/** A shader that blurs over about `radius` CSS pixels. */
export function blur({ radius = 6 } = {}): Shader {
  return {
    key: 'blur',
    make: () => new BlurFilter(),
    tune(filter: BlurFilter) {
      filter.strength = radius;
    },
  };
}

/** A shader that shines `radius` CSS pixels out. Each radius is compiled, so animate `strength`. */
export function glow({ colour = 0xffe27a, radius = 14, strength = 3 } = {}): Shader {
  const distance = Math.max(1, Math.round(radius));
  return {
    key: `glow ${distance}`,
    // Sixteen rays, however far they go.
    make: () => new GlowFilter({ distance, quality: 16 / TURN / distance }),
    tune(filter: GlowFilter) {
      filter.color = colour;
      filter.outerStrength = strength;
    },
  };
}

/** A shader that sways rows by `reach` CSS pixels, in waves of `length`, `rate` times a second. */
export function wave({ reach = 5, length = 60, rate = 1 } = {}): Shader {
  return {
    key: 'wave',
    make: () => new ReflectionFilter({ mirror: false, boundary: 0 }),
    tune(filter: ReflectionFilter, seconds) {
      filter.amplitude = [reach, reach];
      filter.waveLength = [length, length];
      filter.time = TURN * rate * seconds;
      filter.padding = Math.ceil(Math.abs(reach));
    },
  };
}
