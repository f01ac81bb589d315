// Bakes the sprite sheets of Tactics, in Aseprite's format, from the drawings in scripts/sheets/.
// Run it with `npm run source -- scripts/sheets.ts`. It needs pngquant on the PATH.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Pose } from '../src/stage/drawing.ts';
import { ROOT, withSourcePage } from './with-source-page.ts';

const ART = join(ROOT, 'packs/tactics/art');
const DRAWING_MODULE = '/src/stage/drawing.ts';

interface Frame {
  pose: Pose;
  duration: number;
  /** Outer tags first. The frames of a tag are consecutive. */
  tags: string[];
}

interface Sheet {
  name: string;
  /** A frame's size in pixels. */
  size: { w: number; h: number };
  columns: number;
  pivot?: { x: number; y: number };
  frames: Frame[];
}

const clip = (tags: string[], steps: [duration: number, pose: Pose][]): Frame[] =>
  steps.map(([duration, pose]) => ({ pose, duration, tags }));

const wingbeat = (duration: number, pose: Pose): [number, Pose][] =>
  [1, 0.35, -0.6, -1, -0.35, 0.6].map((flap) => [duration, { ...pose, flap }]);

const SHEETS: Sheet[] = [
  {
    name: 'juniper',
    size: { w: 192, h: 192 },
    columns: 6,
    pivot: { x: 96, y: 176 },
    frames: [
      ...clip(['idle'], wingbeat(110, {})),
      ...clip(['walk'], wingbeat(70, { lean: 1 })),
      ...clip(
        ['attack'],
        [
          [80, { swing: -0.5, flap: 0.5 }],
          [140, { swing: -1, level: 1, flap: 1 }],
          [50, { swing: 0.4, level: 1, flap: -0.3, honk: 0.6 }],
          [150, { swing: 1, level: 1, flap: -1, honk: 1 }],
          [90, { swing: 0.3, level: 0.9, flap: 0 }],
        ],
      ),
      ...clip(
        ['hurt'],
        [
          [150, { hurt: 1, flap: 0.8, honk: 1 }],
          [130, { hurt: 0.5, flap: -0.2, honk: 0.5 }],
        ],
      ),
      ...clip(
        ['die'],
        [
          [130, { hurt: 1, flap: 1, honk: 1 }],
          [100, { hurt: 0.6, fall: 0.25, flap: -0.5, honk: 1 }],
          [90, { hurt: 0.2, fall: 0.6, flap: 1, honk: 0.7 }],
          [90, { fall: 0.9, flap: 0.7, honk: 0.4 }],
          [400, { fall: 1 }],
        ],
      ),
    ],
  },
  {
    name: 'portrait-admiral',
    size: { w: 352, h: 418 },
    columns: 5,
    frames: ['calm', 'cheerful', 'cross'].flatMap((mood) => [
      ...clip(
        [mood, 'idle'],
        [
          [2800, { [mood]: 1 }],
          [130, { [mood]: 1, blink: 1 }],
        ],
      ),
      ...clip(
        [mood, 'talking'],
        [0.55, 1, 0.1].map((talk) => [100, { [mood]: 1, talk }]),
      ),
    ]),
  },
];

function layOut({ name, size, columns, pivot, frames }: Sheet) {
  const whole = { x: 0, y: 0, ...size };
  // A tag is known by its path, since every mood has an `idle` of its own.
  const tags = new Map<string, { name: string; from: number; to: number; direction: string }>();
  for (const [index, frame] of frames.entries()) {
    for (const [depth, tag] of frame.tags.entries()) {
      const path = frame.tags.slice(0, depth + 1).join('/');
      const from = tags.get(path)?.from ?? index;
      tags.set(path, { name: tag, from, to: index, direction: 'forward' });
    }
  }
  return {
    frames: frames.map(({ duration }, index) => ({
      filename: `${name} ${index}`,
      frame: { x: (index % columns) * size.w, y: Math.floor(index / columns) * size.h, ...size },
      rotated: false,
      trimmed: false,
      spriteSourceSize: whole,
      sourceSize: size,
      duration,
    })),
    meta: {
      image: `${name}.png`,
      format: 'I8',
      size: { w: columns * size.w, h: Math.ceil(frames.length / columns) * size.h },
      scale: '1',
      frameTags: [...tags.values()],
      slices: pivot ? [{ name: 'pivot', keys: [{ frame: 0, bounds: whole, pivot }] }] : [],
    },
  };
}

interface Job {
  drawingModule: string;
  file: string;
  svg: string;
  poses: Pose[];
  layout: ReturnType<typeof layOut>;
}

/** Runs in the page, so it sees nothing else of this file. Returns a PNG in base 64. */
async function drawSheet({ drawingModule, file, svg, poses, layout }: Job): Promise<string> {
  const { Drawing }: typeof import('../src/stage/drawing.ts') = await import(drawingModule);
  const drawing = new Drawing(svg, file);
  const canvas = document.createElement('canvas');
  canvas.width = layout.meta.size.w;
  canvas.height = layout.meta.size.h;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no 2D canvas.');
  for (const [index, { frame }] of layout.frames.entries()) {
    const posed = drawing.posed(poses[index], drawing.box, frame.w, frame.h);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(posed)}`;
    await image.decode();
    context.drawImage(image, frame.x, frame.y);
  }
  return canvas.toDataURL().split(',')[1];
}

const withPalette = (png: Buffer): Buffer =>
  execFileSync('pngquant', ['--nofs', '--strip', '--speed', '1', '-'], { input: png });

await withSourcePage(async (page) => {
  for (const sheet of SHEETS) {
    const file = `scripts/sheets/${sheet.name}.svg`;
    const layout = layOut(sheet);
    const png = await page.evaluate(drawSheet, {
      drawingModule: DRAWING_MODULE,
      file,
      svg: await readFile(join(ROOT, file), 'utf8'),
      poses: sheet.frames.map(({ pose }) => pose),
      layout,
    });
    await writeFile(join(ART, layout.meta.image), withPalette(Buffer.from(png, 'base64')));
    await writeFile(join(ART, `${sheet.name}.json`), `${JSON.stringify(layout, null, 2)}\n`);
  }
});
