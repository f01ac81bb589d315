import { dragAndDrop, scatter } from 'gridwright/arcade-ui';
import { type Box, widen } from 'gridwright/math';
import type { Translate } from 'gridwright/ui';
import { fits, isPiled, type Level, RANKS, rankOf, SUITS, suitOf, type World } from './rules.ts';

export const CARD = { width: 96, height: 124 };
const SHAPE = CARD.width / CARD.height;

const nameOf = (card: number, t: Translate<string>) =>
  t('card', { rank: rankOf(card) + 1, suit: t(SUITS[suitOf(card)]) });

function wishOf(pile: number, { piles }: World, t: Translate<string>): string {
  if (piles[pile] === RANKS) return t('full', { suit: t(SUITS[pile]) });
  return t('needs', { card: nameOf(pile * RANKS + piles[pile], t) });
}

/** The piles lie on a rail: along the foot of an upright window, and down the right of another. */
function divide(room: Box): { cloth: Box; rail: Box } {
  const { x, y, width, height } = room;
  if (height > width) {
    const rest = height - Math.min(0.155 * height, 0.3 * width);
    return {
      cloth: { x, y, width, height: rest - 8 },
      rail: { x, y: y + rest, width, height: height - rest },
    };
  }
  const rest = width - 0.24 * height;
  return {
    cloth: { x, y, width: rest - 8, height },
    rail: { x: x + rest, y, width: width - rest, height },
  };
}

function layOut(world: World, room: Box, { time }: { time: number; level: Level }) {
  const { cloth, rail } = divide(room);
  const places = scatter(world.deal.length, widen(cloth, -4), SHAPE);
  const targets = scatter(SUITS.length, widen(rail, -10), SHAPE).map((pile, at, { length }) => {
    // In a neat row.
    const [across, down] =
      rail.width > rail.height ? [(at + 0.5) / length, 0.5] : [0.5, (at + 0.5) / length];
    return { ...pile, angle: 0, x: rail.x + across * rail.width, y: rail.y + down * rail.height };
  });
  const items = world.deal.map((id, at) => {
    if (isPiled(world, id))
      return { ...targets[suitOf(id)], id, angle: (places[at].angle ?? 0) / 4, isFixed: true };
    if (time > 0) return { ...places[at], id };
    // Until the clock starts they are a fan, face down.
    const angle = (at / world.deal.length - 0.5) * 1.5;
    const reach = 0.5 * Math.min(cloth.width, cloth.height);
    const x = cloth.x + cloth.width / 2 + reach * Math.sin(angle);
    const y = cloth.y + 0.55 * cloth.height + reach * (1 - Math.cos(angle));
    return { ...places[at], id, x, y, angle, isFixed: true };
  });
  if (time > 0) items.sort((one, other) => rankOf(one.id) - rankOf(other.id));
  return { items, targets, rail };
}

export const table = dragAndDrop({
  layOut,
  nameOfItem: (card, _, t) => nameOf(card, t),
  nameOfTarget: wishOf,
  refusal: (drop, world, t) => (fits(world, drop) ? undefined : wishOf(drop.target, world, t)),
});
