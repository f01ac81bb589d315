// What the docs' examples take for granted, as globals of the page that runs them.
import { Problems } from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { Stage } from 'gridwright/stage';
import { Container } from 'pixi.js';
import { game as rain } from '../../examples/rain/rules.ts';
import { board } from '../../src/games/tic-tac-toe/rules/rules.ts';

const TILE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>';
const FILES = {
  'units.txt': 'unit orc\n  health 30\n  says Grr\n',
  'weapons.csv': 'name,power\nSword,5\n',
  'story.ink': 'Tamsin: Good morning.\n-> END\n',
  'sound/march.mml': 'c d e',
  'tile.svg': TILE,
  'cave.tmx': `<map width="1" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="cave" tilewidth="8" tileheight="8"><image source="tile.svg"/></tileset>
    <layer name="roof" width="1" height="1"><data encoding="csv">1</data></layer></map>`,
};

const encoder = new TextEncoder();
const packOf = (files: Record<string, string>) =>
  new Pack(new Map(Object.entries(files).map(([path, text]) => [path, encoder.encode(text)])));
const lifetime = new AbortController().signal;

export const given = {
  pack: packOf(FILES),
  shippedPack: packOf({}),
  problems: new Problems(),
  signal: lifetime,
  stage: await Stage.open(document.body, lifetime),
  heroes: new Container(),
  files: [] as File[],
  position: board.open(board.start({})),
  game: rain,
  claim(found: unknown, claimed: unknown): void {
    const [one, other] = [found, claimed].map((value) => JSON.stringify(value));
    if (one !== other) throw new Error(`The docs say ${other}, but it is ${one}.`);
  },
};

declare global {
  const pack: Pack;
  const shippedPack: Pack;
  const problems: Problems;
  const signal: AbortSignal;
  const stage: Stage;
  const heroes: Container;
  const files: File[];
  const position: typeof given.position;
  const game: typeof rain;
  const claim: typeof given.claim;
}
