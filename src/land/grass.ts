import { type Box, widen } from '../math/index.ts';
import { blotch, type Context, fill, oval, tuft } from './brush.ts';
import { cellsIn } from './cells.ts';
import { mix } from './colour.ts';
import { drift, Luck } from './luck.ts';
import type { Survey } from './survey.ts';

const SUNLIT = 0xb8cc62;
const BLOTCHES = [
  { spacing: 3.5, radius: 2.5, colours: ['#c2d95e38', '#b4d6552b', '#4f9a4630', '#5fa0402b'] },
  { spacing: 1.5, radius: 0.62, colours: ['#c8e06a24', '#4f93401a'] },
];
const PETALS = ['#fff8ec', '#fff8ec', '#ffe27a', '#ffb3c0', '#cdc4ff'];

/** The map's own green, made paler by `sun` from 0 to 1. */
export function grassColour(land: Survey, sun = 0): string {
  return `#${mix(land.plan.green, SUNLIT, sun).toString(16)}`;
}

/** The opaque base of all ground. */
export function paintTurf(context: Context, land: Survey, area: Box): void {
  const padded = widen(area, 1);
  context.fillStyle = grassColour(land);
  context.fillRect(padded.x, padded.y, padded.width, padded.height);
  for (const { spacing, radius, colours } of BLOTCHES) {
    for (const [column, row] of cellsIn(widen(area, radius * 1.25), spacing)) {
      const luck = new Luck(`blotch ${spacing}`, column, row);
      const x = luck.between(column, column + 1) * spacing;
      const y = luck.between(row, row + 1) * spacing;
      fill(context, blotch(luck, x, y, radius * luck.between(0.55, 1)), luck.pick(colours));
    }
  }
  context.fillStyle = '#1d45300c';
  for (const [x, y] of cellsIn(area)) {
    if ((x + y) % 2 === 0 && land.isOpen(x, y)) context.fillRect(x, y, 1, 1);
  }
}

/** Tufts, clover and flowers. */
export function paintGrowth(context: Context, land: Survey, area: Box): void {
  for (const [x, y] of cellsIn(widen(area, 0.5))) {
    const luck = new Luck('growth', x, y);
    if (land.isWooded(x, y)) {
      tuft(context, '#2c653c66', luck.between(x, x + 1), luck.between(y, y + 1), 0.2);
    } else {
      paintTufts(context, luck, x, y);
    }
    // A verge or a bank would cut the flowers in half.
    const beside = [
      land.at(x, y),
      land.at(x - 1, y),
      land.at(x + 1, y),
      land.at(x, y - 1),
      land.at(x, y + 1),
    ];
    if (beside.some((tile) => tile !== 'grass')) continue;
    const bloom = drift('bloom', x / 2.5, y / 2.5);
    if (luck.chance(bloom > 0.66 ? 0.5 : 0.04)) paintFlowers(context, luck, x, y);
    else if (luck.chance(0.2)) paintClover(context, luck, x, y);
  }
}

function paintTufts(context: Context, luck: Luck, x: number, y: number): void {
  const count = Math.floor(luck.between(0.3, 1.3) + 3.5 * drift('lush', x / 2, y / 2) ** 2);
  for (let i = 0; i < count; i++) {
    const colour = luck.pick(['#5e9a3cb0', '#5e9a3c80', '#b9d968b0']);
    const size = luck.between(0.12, 0.22);
    tuft(context, colour, luck.between(x, x + 1), luck.between(y, y + 1), size);
  }
}

function paintFlowers(context: Context, luck: Luck, tileX: number, tileY: number): void {
  // Neighbouring tiles share a colour, so flowers grow in beds.
  const petal = new Luck('petal', Math.floor(tileX / 4), Math.floor(tileY / 3)).pick(PETALS);
  for (let left = luck.between(2, 5); left > 0; left--) {
    const x = luck.around(tileX + 0.5, 0.4);
    const y = luck.around(tileY + 0.5, 0.32);
    const size = luck.between(0.026, 0.038);
    oval(context, '#4f8a3a99', x + size / 2, y + size * 1.6, size * 2.2, size * 1.2);
    for (const [dx, dy] of [
      [-1.1, -0.2],
      [1.1, -0.2],
      [0, -1],
      [-0.7, 0.9],
      [0.7, 0.9],
    ]) {
      oval(context, petal, x + dx * size, y + dy * size, size * 0.8);
    }
    oval(context, '#f0a030', x, y, size * 0.65);
  }
}

function paintClover(context: Context, luck: Luck, tileX: number, tileY: number): void {
  for (let left = 4; left > 0; left--) {
    const x = luck.around(tileX + 0.5, 0.28);
    const y = luck.around(tileY + 0.5, 0.18);
    for (const [dx, dy] of [
      [-0.035, 0.015],
      [0.035, 0.015],
      [0, -0.03],
    ]) {
      oval(context, '#6fa845', x + dx, y + dy, 0.036, 0.028);
    }
  }
}
