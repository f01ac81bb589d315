import { arcadeGame, type Drop } from 'gridwright/arcade';
import { shuffle } from 'gridwright/math';
import * as z from 'zod/mini';

export const SUITS = ['spades', 'hearts', 'clubs', 'diamonds'];
export const RANKS = 13;
/** The seconds that a wrong drop costs. */
export const PENALTY = 5;
/** The bot plays a card in so many ticks. */
const PACE = 50;

const levelSchema = z.object({ seconds: z.int().check(z.positive()) });
export type Level = z.infer<typeof levelSchema>;

export interface World {
  /** The cards, in the order of their places on the table. */
  readonly deal: number[];
  /** How many cards each suit's pile has. */
  readonly piles: number[];
  secondsLeft: number;
  misses: number;
}

export const suitOf = (card: number) => Math.floor(card / RANKS);
/** From 0, the ace. */
export const rankOf = (card: number) => card % RANKS;
export const isPiled = ({ piles }: World, card: number) => rankOf(card) < piles[suitOf(card)];
export const piledIn = ({ piles }: World) => piles.reduce((sum, height) => sum + height);
export const fits = ({ piles }: World, { item, target }: Drop) =>
  suitOf(item) === target && rankOf(item) === piles[target];

const isSorted = (world: World) => piledIn(world) === world.deal.length;

export const game = arcadeGame({
  id: 'cards',
  levels: { stroll: { seconds: 300 }, trot: { seconds: 180 }, dash: { seconds: 110 } },
  levelSchema,
  controls: { drop: 'drop' },
  start({ level, random }): World {
    const deal = Array.from({ length: SUITS.length * RANKS }, (_, card) => card);
    shuffle(random, deal);
    return { deal, piles: SUITS.map(() => 0), secondsLeft: level.seconds, misses: 0 };
  },
  tick(world, { input: { drop }, seconds, time, emit }) {
    const before = Math.ceil(world.secondsLeft);
    if (time === 0) emit('dealt');
    world.secondsLeft -= seconds;
    if (drop && fits(world, drop)) {
      const height = ++world.piles[drop.target];
      emit(height === RANKS ? 'crowned' : 'piled', undefined, drop.target);
    } else if (drop) {
      world.misses++;
      world.secondsLeft -= PENALTY;
      emit('refused', undefined, drop.target);
    }
    world.secondsLeft = Math.max(0, world.secondsLeft);
    if (before <= 10 && Math.ceil(world.secondsLeft) < before) emit('hurry');
  },
  outcome: (world) => (isSorted(world) ? 'won' : world.secondsLeft === 0 ? 'lost' : undefined),
  score: (world) => 10 * (piledIn(world) + (isSorted(world) ? Math.ceil(world.secondsLeft) : 0)),
  summary: ({ misses }) => ({ misses }),
  bot(world, { ticks }) {
    if (ticks % PACE < PACE - 1) return {};
    const drops = world.deal.map((item) => ({ item, target: suitOf(item) }));
    return { drop: drops.find((drop) => fits(world, drop)) };
  },
});
