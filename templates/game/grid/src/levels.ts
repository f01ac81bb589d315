/** `#` is a wall, `@` you, `$` a crate and `o` a plate. Every plate wants a crate. */
export const LEVELS = {
  cellar: ['#########', '#@..#...#', '#.$.....#', '#...#.#.#', '#..##..o#', '#########'],
  vault: ['##########', '#@...#..o#', '#.$......#', '#..#.#.$.#', '#o.#.....#', '##########'],
};
