import { startPlay } from 'gridwright/core';

/** A play on a plan drawn in letters. `marks` gives each letter a class of tile, or a thing's class and properties. */
export function playOn(game, marks, lines, properties = {}) {
  const classes = Object.values(marks).filter((mark) => typeof mark === 'string');
  const digitOf = (letter) =>
    classes.includes(marks[letter]) ? classes.indexOf(marks[letter]) : '.';
  const things = lines.flatMap((line, row) =>
    [...line].flatMap((letter, column) => {
      if (!Array.isArray(marks[letter])) return [];
      const [kind, properties = {}] = marks[letter];
      const [x, y] = [80 * column + 40, 80 * row + 40];
      return { class: kind, x, y, halfWidth: 40, halfHeight: 40, properties };
    }),
  );
  const rows = lines.map((line) => [...line].map(digitOf).join(''));
  const data = game.parseData({ file: 'm.tmx', tileSize: 80, classes, rows, things, properties });
  const { match } = startPlay(game, { id: 'test', data }, { seed: 1 });
  const { world } = match.state;
  /** Holds some controls, and runs for some ticks or until something is so. */
  function hold(input, until) {
    if (Object.keys(input).length > 0) match.submit(input);
    if (typeof until === 'number') return match.advance(until);
    for (let tick = 0; !until(); tick++) {
      if (tick > 1200) throw new Error(`It never came to ${until}`);
      match.advance(1);
    }
  }
  return { match, world, hero: world.hero, hold };
}

export const [LEFT, RIGHT, UP, DOWN, STILL] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [0, 0],
].map(([x, y]) => ({ move: { x, y } }));
