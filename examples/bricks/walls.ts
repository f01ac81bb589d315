import * as z from 'zod/mini';

export const wallSchema = z.object({
  sky: z.enum(['garden', 'toadstool', 'keep']),
  rows: z.array(z.string().check(z.regex(/^[.rygbps]{10}$/))).check(z.maxLength(16)),
});
export type Wall = z.infer<typeof wallSchema>;

/** A letter is a brick of clay, in the colour that starts with it. `s` is stone, and takes two hits. */
export const WALLS: Readonly<Record<string, Wall>> = {
  garden: {
    sky: 'garden',
    rows: ['..........', '.rrrrrrrr.', '.yyyyyyyy.', '.gggggggg.', '.bbbbbbbb.', '.pp.pp.pp.'],
  },
  toadstool: {
    sky: 'toadstool',
    rows: [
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
  },
  keep: {
    sky: 'keep',
    rows: [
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
  },
};
