import { startPlay } from 'gridwright/core';
import { randomBelow, seedRandom } from 'gridwright/math';

export const botNamed = (game, name) => game.bots.find((bot) => bot.name === name);

/** A play of a board game after some moves, each of which must be legal. */
export function played(game, moves, { level = game.levels[0].id, position } = {}) {
  const chosen = game.levels.find(({ id }) => id === level);
  const play = startPlay(game, chosen, {
    setup: position === undefined ? undefined : { position },
  });
  for (const move of moves.split(' ').filter(Boolean)) {
    const refusal = play.match.submit({ type: 'move', move });
    if (refusal !== undefined) throw new Error(`${move} is refused with "${refusal}"`);
  }
  return play;
}

/** A Dots player that takes every box and gives away as little as it can. It shares no code with the game's. */
export const boxTaker = {
  name: 'box-taker',
  join({ data: { columns, rows }, seed }) {
    const random = seedRandom(seed);
    const across = (x, y) => y * columns + x;
    const down = (x, y) => columns * (rows + 1) + y * (columns + 1) + x;
    const names = [];
    const boxes = Array.from({ length: columns * rows }, (_, box) => {
      const [x, y] = [box % columns, Math.floor(box / columns)];
      for (const far of [0, 1]) {
        names[across(x, y + far)] = `H${x},${y + far}`;
        names[down(x + far, y)] = `V${x + far},${y}`;
      }
      return [across(x, y), across(x, y + 1), down(x, y), down(x + 1, y)];
    });
    const lacking = (drawn) => boxes.map((sides) => sides.filter((side) => !drawn.has(side)));
    const lastSide = (drawn) => lacking(drawn).find((sides) => sides.length === 1)?.[0];
    function openAfterTaking(drawn) {
      for (let side = lastSide(drawn); side !== undefined; side = lastSide(drawn)) drawn.add(side);
      return lacking(drawn).filter((sides) => sides.length > 0).length;
    }

    return {
      choose({ lines }) {
        const free = [...names.keys()].filter((line) => !lines.includes(line));
        const kept = free.map((line) => openAfterTaking(new Set([...lines, line])));
        const cheapest = free.filter((_, at) => kept[at] === Math.max(...kept));
        const line = lastSide(new Set(lines)) ?? cheapest[randomBelow(random, cheapest.length)];
        return { type: 'move', move: names[line] };
      },
    };
  },
};
