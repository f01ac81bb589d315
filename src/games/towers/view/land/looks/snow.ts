import { type GroundMark, paintBand } from 'gridwright/land';
import type { LandscapeLook } from './look.ts';
import { crack, oneOf, prints, ridge, slab, specks } from './marks.ts';

const iceCrack = crack(0.7, [
  ['#4f9fd066', 0.028],
  ['#f2ffff', 0.012],
]);

const glint: GroundMark = (context, luck, x, y) => {
  const streaks = new Path2D();
  for (const [shift, half] of [
    [0, luck.between(0.14, 0.22)],
    [0.17, 0.09],
  ]) {
    streaks.moveTo(x + shift - half, y + half * 0.8);
    streaks.lineTo(x + shift + half, y - half * 0.8);
  }
  paintBand(context, streaks, '#ffffff90', 0.025);
};

/** The snow is short of white, so that frost, smoke and pale text still show on it. */
export const SNOW: LandscapeLook = {
  ground: [0xdfe9f4, 0xd9e6f4],
  colours: { road: '#c4b1a4', water: '#86cdea', woods: '#4f7c8c', rock: '#7d86a6' },
  palette: {
    turf: {
      sunlit: 0xffffff,
      broadBlotches: ['#ffffff58', '#ffffff40', '#a9c0e630', '#a9c4e824'],
      fineBlotches: ['#ffffff40', '#9db4e01a'],
      chequer: '#3a56a00a',
    },
    growth: {
      sprig: ridge,
      sprigs: ['#a9bfe2a0', '#b4c7e680', '#ffffffd0'],
      underTrees: '#6f8cbc66',
      bloom: specks(['#ffffff'], 0.03, '#ffffff40'),
      patch: oneOf(
        prints('#a3b8dca0', 0.036),
        slab('#f2f7fd', '#bccde9', 0.3),
        slab('#f2f7fd', '#bccde9', 0.2),
      ),
    },
    woods: { floor: ['#7f9cd026', '#6f8cc440', '#3d588f90'], deepestTint: 0x7c94cc },
    scree: '#97a8cc70',
    stone: ['#56608a70', '#949ab4', '#f4f8ff'],
    road: {
      bank: '#8a85a4',
      edge: '#cfc8cf',
      margin: '#c9bab4',
      middle: '#c2ad9e',
      wear: ['#f2f4fa60', '#e6e0e050', '#8f74682b'],
      grit: '#86706a70',
      rut: '#8a757060',
      verge: '#a2b5da',
      tuft: '#b0c0de',
      tracks: prints('#806c6c48', 0.052, 0.3),
    },
    pond: {
      damp: '#a9c0e666',
      rim: '#fbfdff',
      line: '#7f9fd0',
      bank: ['#dfeafa', '#a9c2e8', '#7498cf'],
      foam: '#eefcff',
      shallows: '#bfeaf7',
      depths: ['#9fdcf2', '#86cdec', '#72bde6'],
      tuft: '#b0c0de',
      inshore: oneOf(iceCrack, glint, slab('#f4fbff', '#7fbfe4', 0.26)),
      offshore: oneOf(iceCrack, iceCrack, glint),
    },
  },
  cast: {
    tree: 'snow-tree',
    'tree-2': 'snow-fir',
    oak: 'snow-bare',
    poplar: 'snow-pine',
    birch: 'snow-birch',
    'tree-autumn': 'snow-rowan',
    'tree-fruit': 'snow-rowan',
    'tree-blossom': 'snow-bare',
    thicket: 'snow-thicket',
    pine: 'snow-pine',
    'pine-2': 'snow-spruce',
    'pine-3': 'snow-fir',
    larch: 'snow-pine',
    rock: 'snow-rock',
    'rock-2': 'snow-rock-2',
    'rock-3': 'snow-rock-3',
    crag: 'snow-crag',
    bush: 'snow-drift',
    flowers: 'snow-grass',
    mushrooms: 'snow-holly',
    stump: 'snow-stump',
    tussock: 'snow-drift',
    sheep: 'snow-snowman',
    reeds: 'snow-reeds',
    boat: 'snow-hole',
    ducks: 'snow-penguins',
    lair: 'snow-lair',
    castle: 'snow-castle',
  },
  country: {
    blight: ['#4a4c8c', '#ff9a50'],
    caveTint: 0xd4d0ec,
    cobbles: ['#c9c6cf', '#d9d6dc', '#bab6c4', '#eef1f8'],
    mortar: '#8a85a0',
  },
};
