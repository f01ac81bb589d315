import {
  type Context,
  FULL_TURN,
  fillPath,
  paintBand,
  paintOval,
  paintTuft,
  SANDSTONE,
} from './brush.ts';
import { Luck } from './luck.ts';
import type { Palette } from './palette.ts';

const PETALS = ['#fff8ec', '#fff8ec', '#ffe27a', '#ffb3c0', '#cdc4ff'];

/** Summer grass, sandy roads and lily ponds. */
export const MEADOW: Palette = {
  turf: {
    sunlit: 0xb8cc62,
    broadBlotches: ['#c2d95e38', '#b4d6552b', '#4f9a4630', '#5fa0402b'],
    fineBlotches: ['#c8e06a24', '#4f93401a'],
    chequer: '#1d45300c',
  },
  growth: {
    sprig: paintTuft,
    sprigs: ['#5e9a3cb0', '#5e9a3c80', '#b9d968b0'],
    underTrees: '#2c653c66',
    bloom: paintFlowers,
    patch: paintClover,
  },
  // The tint turns leaves to about #225548.
  woods: { floor: ['#3b7c3e26', '#2f72404d', '#22554880'], deepestTint: 0x6692c4 },
  scree: '#7f85628c',
  stone: SANDSTONE,
  road: {
    bank: '#9c6c42',
    edge: '#d9b273',
    margin: '#e4c181',
    middle: '#e9cb8d',
    wear: ['#f8e3b055', '#f8e3b040', '#c99c5c24'],
    grit: '#b98f5880',
    rut: '#bf935660',
    verge: '#55873a',
    tuft: '#6aa23e',
  },
  pond: {
    damp: '#5e9a3c66',
    rim: '#dcc68a',
    line: '#6e5436',
    bank: ['#b07c48', '#94623c', '#6b4430'],
    foam: '#eefcf4',
    shallows: '#84d6d4',
    depths: ['#52b8cc', '#41a3c8', '#3894c0'],
    tuft: '#5e9a3c',
    inshore: paintLily,
    offshore: paintRipple,
  },
};

function paintFlowers(context: Context, luck: Luck, middleX: number, middleY: number): void {
  // Neighbouring tiles share a colour, so flowers grow in beds.
  const petal = new Luck('petal', Math.floor(middleX / 4), Math.floor(middleY / 3)).pick(PETALS);
  for (let left = luck.between(2, 5); left > 0; left--) {
    const x = luck.around(middleX, 0.4);
    const y = luck.around(middleY, 0.32);
    const size = luck.between(0.026, 0.038);
    paintOval(context, '#4f8a3a99', x + size / 2, y + size * 1.6, size * 2.2, size * 1.2);
    for (const [dx, dy] of [
      [-1.1, -0.2],
      [1.1, -0.2],
      [0, -1],
      [-0.7, 0.9],
      [0.7, 0.9],
    ]) {
      paintOval(context, petal, x + dx * size, y + dy * size, size * 0.8);
    }
    paintOval(context, '#f0a030', x, y, size * 0.65);
  }
}

function paintClover(context: Context, luck: Luck, middleX: number, middleY: number): void {
  for (let left = 4; left > 0; left--) {
    const x = luck.around(middleX, 0.28);
    const y = luck.around(middleY, 0.18);
    for (const [dx, dy] of [
      [-0.035, 0.015],
      [0.035, 0.015],
      [0, -0.03],
    ]) {
      paintOval(context, '#6fa845', x + dx, y + dy, 0.036, 0.028);
    }
  }
}

function paintRipple(context: Context, luck: Luck, x: number, y: number): void {
  const half = luck.between(0.13, 0.22);
  const ripple = new Path2D();
  ripple.moveTo(x - half, y);
  ripple.quadraticCurveTo(x - half / 2, y + 0.07, x, y);
  ripple.quadraticCurveTo(x + half / 2, y + 0.07, x + half, y);
  paintBand(context, ripple, luck.pick(['#e6fbffd0', '#bdeef5a0']), 0.017);
}

function paintLily(context: Context, luck: Luck, x: number, y: number): void {
  const size = luck.between(0.14, 0.2);
  const notch = luck.between(0, FULL_TURN);
  const pad = new Path2D();
  pad.moveTo(x, y);
  pad.ellipse(x, y, size, size * 0.62, 0, notch, notch + FULL_TURN - 0.6);
  pad.closePath();
  paintOval(context, '#1f4a8640', x + 0.02, y + 0.04, size * 1.12, size * 0.7);
  paintBand(context, pad, '#2c653c', 0.022);
  fillPath(context, pad, '#7cbc48');
  if (!luck.chance(0.55)) return;
  paintTuft(context, '#b8487a', x, y + 0.025, 0.22);
  paintTuft(context, '#ffb3d0', x, y + 0.005, 0.17);
  paintOval(context, '#fff2a8', x, y - 0.03, 0.03);
}
