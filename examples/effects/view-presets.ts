import type { Emitter } from 'gridwright/stage';

export const PICTURES = ['spark', 'dot', 'puff', 'leaf', 'coin', 'heart'] as const;

export const PRESETS = {
  wish: {
    ...{ picture: 'spark', count: 12, rate: 60, duration: 3, life: [1.4, 2] },
    ...{ reach: [90, 170], size: [0.3, 0.9], spin: [-4, 4], hop: [60, 130], squash: 0.5 },
    curves: {
      ...{ reach: [0, 0.5, 0.8, 1], angle: [0, 1.5, 2.5, 3], hop: [0, 0.4, 0.75, 1] },
      ...{ size: [0.3, 1.2, 0.9, 0], tint: [0xffffff, 0xffe27a, 0xff6ab8] },
    },
  },
  fire: {
    ...{ picture: 'puff', count: 0, rate: 45, duration: 4, life: [0.9, 1.4] },
    ...{ reach: [5, 45], size: [0.6, 1.2], spin: [-2, 2], hop: [130, 210], squash: 0.3 },
    curves: {
      ...{ hop: [0, 0.25, 0.6, 1], size: [0.8, 1.2, 0.7, 0.1], alpha: [1, 1, 0.8, 0] },
      tint: [0xfff2a8, 0xff7a2e, 0x6a2848],
    },
  },
  treasure: {
    ...{ picture: 'coin', count: 14, rate: 14, duration: 1.5, life: [1, 1.3] },
    ...{
      reach: [90, 220],
      size: [0.7, 1],
      spin: [-6, 6],
      hop: [130, 230],
      squash: 0.25,
      fade: 0.15,
    },
    curves: { reach: [0, 0.35, 0.7, 1] },
  },
  gust: {
    ...{ picture: 'leaf', count: 50, life: [1.2, 2.2], reach: [60, 230], size: [0.7, 1.3] },
    ...{ spin: [-8, 8], hop: [40, 200], squash: 0.4, tints: [0xb4d655, 0xffc83d, 0xff9466] },
  },
} as const satisfies Record<string, Emitter>;
