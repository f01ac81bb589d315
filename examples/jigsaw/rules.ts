import { arcadeGame } from 'gridwright/arcade';
import { randomBelow, shuffle } from 'gridwright/math';
import * as z from 'zod/mini';

/** The bot lays a piece in so many ticks. */
const PACE = 80;

const levelSchema = z.object({ side: z.int().check(z.minimum(3), z.maximum(5)) });
export type Level = z.infer<typeof levelSchema>;

/** A piece has the number of its place, which counts along the rows. */
export interface World {
  /** How many pieces there are each way. */
  readonly side: number;
  /** Each piece's top, right, bottom and left: 1 is a knob, -1 a hole and 0 the picture's rim. */
  readonly edges: number[][];
  /** The pieces, in the order in which they lie beside the board. */
  readonly tray: number[];
  readonly laid: number[];
  misses: number;
}

const isWhole = ({ laid, tray }: World) => laid.length === tray.length;

export const game = arcadeGame({
  id: 'jigsaw',
  levels: { 3: { side: 3 }, 4: { side: 4 }, 5: { side: 5 } },
  levelSchema,
  controls: { drop: 'drop' },
  start({ level: { side }, random }): World {
    const tray = Array.from({ length: side * side }, (_, piece) => piece);
    const edges = tray.map(() => [0, 0, 0, 0]);
    const join = (piece: number, edge: number, neighbour: number) => {
      edges[piece][edge] = 2 * randomBelow(random, 2) - 1;
      edges[neighbour][(edge + 2) % 4] = -edges[piece][edge];
    };
    for (const piece of tray) {
      if (piece % side < side - 1) join(piece, 1, piece + 1);
      if (piece + side < tray.length) join(piece, 2, piece + side);
    }
    shuffle(random, tray);
    return { side, edges, tray, laid: [], misses: 0 };
  },
  tick(world, { input: { drop }, time, emit }) {
    if (time === 0) emit('broken');
    if (!drop || !world.tray.includes(drop.item) || world.laid.includes(drop.item)) return;
    if (drop.item === drop.target) {
      world.laid.push(drop.item);
      emit(isWhole(world) ? 'whole' : 'laid', undefined, drop.item);
    } else {
      world.misses++;
      emit('refused');
    }
  },
  outcome: (world) => (isWhole(world) ? 'won' : undefined),
  /** A piece is worth 100. Seconds and misses take up to three quarters of that away. */
  score({ laid, misses }, { time }) {
    const full = 100 * laid.length;
    return Math.max(full / 4, full - 5 * Math.floor(time) - 25 * misses);
  },
  summary: ({ misses }) => ({ misses }),
  bot({ tray, laid }, { ticks }) {
    const item = tray.find((piece) => !laid.includes(piece));
    const isDue = ticks % PACE === PACE - 1;
    return isDue && item !== undefined ? { drop: { item, target: item } } : {};
  },
});
