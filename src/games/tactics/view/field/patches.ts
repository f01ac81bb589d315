import {
  fillPath,
  Luck,
  paintBand,
  paintOval,
  paintPebble,
  paintTuft,
  shapeOf,
} from 'gridwright/land';
import type { Box } from 'gridwright/math';
import type { Look } from '../../pack/looks.ts';
import type { Site } from './site.ts';
import { type Context, onEach } from './strokes.ts';

const FALLEN_LEAVES = ['#e0a83c', '#c4701f', '#a9c050'];

/** The ground under forests, brambles, forts and houses, which shows their tiles' extent. */
export function paintPatches(context: Context, site: Site, area: Box): void {
  const patch = (look: Look, colour: string, rim: string, draw: (luck: Luck) => void) => {
    const tiles = site.tilesOf(look, area);
    if (tiles.length === 0) return;
    const style = { softness: 0.22, swell: -0.05, wobble: 0.03 };
    const shape = shapeOf((x, y) => site.at(x, y) === look, area, style);
    paintBand(context, shape, rim, 0.045);
    fillPath(context, shape, colour);
    onEach(context, tiles, (x, y) => draw(new Luck(look, x, y)));
  };
  patch('forest', '#679a44', '#679a4466', (luck) => {
    for (let i = 0; i < 4; i++) {
      const colour = luck.pick(FALLEN_LEAVES);
      paintOval(context, colour, luck.between(0.15, 0.85), luck.between(0.68, 0.88), 0.03, 0.018);
    }
    for (const x of [0.22, 0.5, 0.78]) {
      paintTuft(context, '#41793c', luck.around(x, 0.07), luck.between(0.78, 0.92), 0.15);
    }
  });
  patch('brambles', '#84805a', '#7a7f4c77', (luck) => {
    for (let i = 0; i < 5; i++) {
      paintOval(context, '#5e4a5055', luck.between(0.2, 0.8), luck.between(0.2, 0.85), 0.08, 0.04);
    }
  });
  const trodden = (luck: Luck) => {
    for (let i = 0; i < 3; i++) {
      paintPebble(context, luck.between(0.2, 0.8), luck.between(0.55, 0.9), 0.03);
    }
  };
  patch('fort', '#d9b877', '#b3a25877', trodden);
  patch('house', '#bdb268', '#bdb26866', trodden);
}
