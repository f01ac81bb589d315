import { arcadeView, type DropSpot, type Scene } from 'gridwright/arcade-ui';
import { derived } from 'gridwright/core';
import type { Emitter } from 'gridwright/stage';
import { game, PENALTY, piledIn, rankOf, SUITS, suitOf } from './rules.ts';
import { CARD, table } from './view-table.ts';
import { words } from './words.ts';

const INKS = [0x2c3f8f, 0xd2352f, 0x24733a, 0xc96a0c];
const COURT = ['jack', 'queen', 'king'];
const GLINT: Emitter = { picture: 'spark', count: 8, life: 0.5, reach: [50, 90], size: 0.9 };

/** Where the piles were last drawn, for effects. */
const pilesOf = derived((_scene: Scene): DropSpot[] => []);

function drawFace(scene: Scene, card: DropSpot, scale: number): void {
  const [rank, suit] = [rankOf(card.id), suitOf(card.id)];
  scene.draw('card', card, { scale });
  scene.draw(`rank-${rank + 1}`, card, { scale, tint: INKS[suit] });
  scene.draw(`pip-${SUITS[suit]}`, card, { scale });
  const figure = COURT[rank - 10];
  if (figure) scene.draw('robe', card, { scale, tint: INKS[suit] });
  scene.draw(figure ?? SUITS[suit], card, { scale });
}

export const view = arcadeView(game, {
  size: { width: 640, height: 640 },
  words,
  crest: ['hearts', 'spades'],
  Panel: table.Panel,
  gauges: (world) => [
    { name: 'time', picture: 'clock', value: Math.ceil(world.secondsLeft) },
    { name: 'loose', picture: 'back', value: world.deal.length - piledIn(world) },
  ],
  draw(scene, world, situation) {
    const { shown, targets, rail } = table.arrange(scene, world, situation);
    pilesOf(scene).splice(0, Infinity, ...targets);
    scene.backdrop('baize');
    scene.shapes
      .roundRect(rail.x, rail.y, rail.width, rail.height, 18)
      .fill(0x82492b)
      .stroke({ color: 0x43231a, width: 5 })
      .roundRect(rail.x + 4, rail.y + 3, rail.width - 8, rail.height - 11, 15)
      .fill(0xbb7a3c);
    for (const pile of targets) {
      const scale = pile.width / CARD.width;
      scene.draw('well', pile, { scale });
      scene.draw(SUITS[pile.id], { x: pile.x, y: pile.y - 20 * scale }, { scale });
    }
    for (const card of shown) {
      const scale = card.width / CARD.width;
      const shadow = { ...card, x: card.x + 8 * card.lift, y: card.y + 14 * card.lift };
      if (card.lift > 0.05) scene.draw('card', shadow, { scale, tint: 0x102030, alpha: 0.35 });
      if (situation.time > 0 && !scene.isHeld) drawFace(scene, card, scale);
      else scene.draw('back', card, { scale });
    }
  },
  on: {
    piled: (scene, { at, value }) => scene.burst(GLINT, pilesOf(scene)[value] ?? at),
    crowned: (scene, { at, value }) =>
      scene.burst({ ...GLINT, life: 1.1, reach: [80, 260] }, pilesOf(scene)[value] ?? at, 40),
    refused(scene, { at, value }) {
      scene.float(`−${PENALTY}`, pilesOf(scene)[value] ?? at, 0xff9466);
      scene.shake(4);
    },
  },
});
