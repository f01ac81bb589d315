import { InputError } from 'gridwright/core';
import { parseAt } from '../../src/core/checked.ts';

const SOUND = 'tower 1';

/** A reader that does something wrong with whatever is not its sample. */
const planted = (fault) => () => [
  { name: 'a.txt', content: SOUND, read: (bytes) => String(bytes) === SOUND || fault() },
];

const hoard = (make) => () => {
  for (const kept = []; ; ) kept.push(make());
};

export const TARGETS = {
  throws: planted(() => [][0].cost),
  blames: planted(() => parseAt({ file: 'a.txt' }, 'it is damaged', () => [][0].cost)),
  mumbles: planted(() => Promise.reject(InputError.at({ file: '' }, 'it is wrong'))),
  reserves: planted(() => new ArrayBuffer(2 ** 30)),
  spins: planted(() => {
    for (;;);
  }),
  waits: planted(() => new Promise(() => {})),
  hoardsObjects: planted(hoard(() => Array(100_000).fill(0.5))),
  hoardsBuffers: planted(hoard(() => new Uint8Array(2 ** 20).fill(1))),
};
