import { type GroundMark, paintBand } from 'gridwright/land';
import { glow } from '../glow.ts';
import type { LandscapeLook } from './look.ts';
import { oneOf, specks } from './marks.ts';

const LIGHTS = ['#ff4fd8', '#3df0ff', '#ffe27a'];

/** A lamp's light, broken by the water into a column of ripples. */
const reflection: GroundMark = (context, luck, x, y) => {
  const ripples = new Path2D();
  for (let row = -2; row <= 2; row++) {
    const [middle, level] = [luck.around(x, 0.13), luck.around(y + 0.13 * row, 0.02)];
    const half = luck.between(0.06, 0.24 - 0.07 * Math.abs(row));
    ripples.moveTo(middle - half, level);
    ripples.bezierCurveTo(middle, level - half / 3, middle, level + half / 3, middle + half, level);
  }
  const light = luck.pick(LIGHTS);
  glow(context, light, '40', x, y, 0.75);
  paintBand(context, ripples, `${light}b0`, 0.016);
};

export const NEON: LandscapeLook = {
  ground: [0x1a1440, 0x1a1440],
  colours: { road: '#b050d8', water: '#2a6cc0', woods: '#0f0b2a', rock: '#5a5490' },
  palette: {
    turf: {
      sunlit: 0x251c5c,
      broadBlotches: ['#5a34b012', '#2a54b012', '#8a34a80e'],
      fineBlotches: ['#6a54c808'],
      chequer: '#4634b03c',
      joint: '#8a78ff1c',
    },
    woods: { floor: ['#0c082400', '#0c082418', '#0c082470'], deepestTint: 0x7468b8 },
    stone: ['#3df0ff38', '#3df0ff', '#ffffff'],
    pond: {
      glow: '#3df0ff08',
      damp: '#0c082466',
      rim: '#5a50a8',
      line: '#9a90e8',
      bank: ['#3a3288', '#28307c', '#1c58a8'],
      foam: '#5fe4ff',
      shallows: '#2078c4',
      depths: ['#1a54a8', '#184494', '#163884'],
      inshore: reflection,
      offshore: oneOf(reflection, reflection, specks(['#e6fbff'], 0.02, '#3df0ff20')),
    },
  },
  cast: {
    tree: 'neon-tree',
    'tree-2': 'neon-palm',
    oak: 'neon-palm',
    poplar: 'neon-tree',
    birch: 'neon-tree',
    'tree-autumn': 'neon-palm',
    'tree-fruit': 'neon-tree',
    'tree-blossom': 'neon-palm',
    thicket: 'neon-hedge',
    pine: 'neon-mast',
    'pine-2': 'neon-mast',
    'pine-3': 'neon-mast-2',
    larch: 'neon-mast',
    rock: 'neon-speaker',
    'rock-2': 'neon-cases',
    'rock-3': 'neon-speaker',
    crag: 'neon-stack',
    bush: 'neon-confetti',
    flowers: 'neon-glowsticks',
    mushrooms: 'neon-glowsticks',
    stump: 'neon-confetti',
    tussock: 'neon-confetti',
    sheep: 'neon-balloons',
    reeds: undefined,
    boat: 'neon-flamingo',
    ducks: 'neon-flamingo',
    lair: 'lair',
    castle: 'castle',
  },
};
