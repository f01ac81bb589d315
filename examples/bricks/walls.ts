/** A letter is a brick of clay, in the colour that starts with it. `s` is stone, and takes two hits. */
export const WALLS: Readonly<Record<string, readonly string[]>> = {
  garden: ['..........', '.rrrrrrrr.', '.yyyyyyyy.', '.gggggggg.', '.bbbbbbbb.', '.pp.pp.pp.'],
  toadstool: [
    '...rrrr...',
    '..rryrrr..',
    '.rrrrrryr.',
    'rryrrrrrrr',
    '.ssssssss.',
    '....yy....',
    '....yy....',
    '.g..yy..g.',
    'ggg.yy.ggg',
  ],
  keep: [
    '.b..rr..b.',
    'bbb.rr.bbb',
    'sss.yy.sss',
    'sys.ss.sys',
    'spppppppps',
    'sppyppypps',
    'sppp..ppps',
    'ssss..ssss',
    'gg......gg',
  ],
};
