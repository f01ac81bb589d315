import { type GroundMark, paintOval } from 'gridwright/land';
import type { LandscapeLook } from './look.ts';
import { crack, oneOf, ridge, slab, specks } from './marks.ts';

const dryCrack = crack(0.45, [['#5c486080', 0.014]]);
const hotCrack = crack(0.5, [
  ['#ff7a3020', 0.09],
  ['#5c3c4cc0', 0.03],
  ['#ff9a48', 0.012],
]);
const crust = slab('#74384a', '#ff9a38', 0.42);

const bubbles: GroundMark = (context, luck, x, y) => {
  for (const [dx, dy, size] of [
    [0, 0, luck.between(0.09, 0.14)],
    [luck.around(0, 0.3), 0.2, 0.055],
  ]) {
    paintOval(context, '#ffc23d90', x + dx, y + dy + size * 0.3, size * 1.7, size * 0.85);
    paintOval(context, '#d8451f', x + dx, y + dy, size, size * 0.8);
    paintOval(
      context,
      '#ffb03a',
      x + dx - size * 0.1,
      y + dy - size * 0.15,
      size * 0.8,
      size * 0.62,
    );
    paintOval(
      context,
      '#fff2a8',
      x + dx - size * 0.3,
      y + dy - size * 0.35,
      size * 0.3,
      size * 0.2,
    );
  }
};

/** The ground is a middle tone, on which both dark enemies and the lava's light stand out. */
export const ASH: LandscapeLook = {
  ground: [0xa69396, 0xa08e97],
  colours: { road: '#d0b5a0', water: '#e8602a', woods: '#4a3850', rock: '#5d566f' },
  palette: {
    turf: {
      sunlit: 0xbca8a4,
      broadBlotches: ['#c4b0aa38', '#c498882e', '#68567430', '#7458682b'],
      fineBlotches: ['#d0c0bc24', '#54405c1a'],
      chequer: '#2a18380e',
    },
    growth: {
      sprig: ridge,
      sprigs: ['#75627a90', '#75627a60', '#c0b0b0a0'],
      underTrees: '#3a284866',
      bloom: oneOf(specks(['#ffb04a', '#ff8438'], 0.024, '#ff6a2a28'), hotCrack, dryCrack),
      patch: oneOf(
        dryCrack,
        dryCrack,
        specks(['#6a5a72', '#b8a8ac'], 0.04),
        slab('#a8989e', '#7c6a7e', 0.24),
      ),
    },
    woods: { floor: ['#4a345426', '#48304c4d', '#38203c90'], deepestTint: 0x9a6c90 },
    scree: '#54466480',
    stone: ['#3a284880', '#6f6478', '#a99cab'],
    road: {
      bank: '#6b4c54',
      edge: '#c4a592',
      margin: '#d2b6a0',
      middle: '#dcc3aa',
      wear: ['#ead6c055', '#ead6c040', '#8a687024'],
      grit: '#86666880',
      rut: '#96746c60',
      verge: '#68546a',
      tuft: '#5c485c',
    },
    pond: {
      glow: '#ff803014',
      damp: '#5c344466',
      rim: '#4f3a50',
      line: '#2e1c30',
      bank: ['#5c3444', '#8a3434', '#d8451f'],
      foam: '#ffd060',
      shallows: '#fa9430',
      depths: ['#ee6a2a', '#d84e28', '#c03e2a'],
      inshore: oneOf(crust, crust, bubbles),
      offshore: oneOf(
        bubbles,
        crust,
        crack(0.55, [
          ['#ff9a3080', 0.05],
          ['#ffd460', 0.016],
        ]),
      ),
    },
  },
  cast: {
    tree: 'ash-tree',
    'tree-2': 'ash-tree-2',
    oak: 'ash-oak',
    poplar: 'ash-spire',
    birch: 'ash-tree-2',
    'tree-autumn': 'ash-ember-tree',
    'tree-fruit': 'ash-ember-tree',
    'tree-blossom': 'ash-oak',
    thicket: 'ash-thorns',
    pine: 'ash-pine',
    'pine-2': 'ash-spire',
    'pine-3': 'ash-pine-2',
    larch: 'ash-ember-pine',
    rock: 'ash-basalt',
    'rock-2': 'ash-rock',
    'rock-3': 'ash-obsidian',
    crag: 'ash-columns',
    bush: 'ash-cinders',
    flowers: 'ash-fireweed',
    mushrooms: 'ash-skull',
    stump: 'ash-stump',
    tussock: 'ash-cinders',
    sheep: 'ash-bones',
    reeds: undefined,
    boat: 'ash-vent',
    ducks: 'ash-vent',
    lair: 'ash-lair',
    castle: 'ash-castle',
  },
  country: {
    blight: ['#301830', '#ff6a20'],
    caveTint: 0xe4c8d4,
    cobbles: ['#b0a2a8', '#bfb0b0', '#a094a0', '#cdbfba'],
    mortar: '#6f5e6c',
  },
};
