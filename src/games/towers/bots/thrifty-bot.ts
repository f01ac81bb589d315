import { isBanner } from '../rules/kinds.ts';
import { favoured, shopping } from './shopping.ts';
import { steward } from './steward.ts';

/** A new tower must be this many times as good a buy as an upgrade. */
const THRIFT = 2.2;

/** Keeps to few towers and upgrades them, with a banner where it strengthens enough of them. */
export const thriftyBot = steward('thrifty', (_level, seed) =>
  shopping(seed, (market) => {
    const towers = market.towers();
    const banners = towers.filter(({ kind }) => isBanner(kind));
    return [...towers, ...favoured([...banners, ...market.upgrades()], THRIFT)];
  }),
);
