import { arcadeView, type DropSpot, type Scene } from 'gridwright/arcade-ui';
import { derived } from 'gridwright/core';
import { type Box, lerp, widen } from 'gridwright/math';
import { type Emitter, type Picture, SpriteLayer } from 'gridwright/stage';
import { game, type World } from './rules.ts';
import { openPicture } from './view-picture.tsx';
import { cut, PIECE } from './view-pieces.ts';
import { FRAME, table } from './view-table.ts';
import { words } from './words.ts';

const GLINT: Emitter = { picture: 'spark', count: 10, life: 0.6, reach: [60, 110], size: 0.9 };
/** A loose piece's body takes this share of its place, which leaves room for its knobs. */
const LOOSE = 0.72;
/** How strongly the picture shows through the empty board. */
const HINT = 0.16;

const layerOf = derived((scene: Scene) => {
  const layer = new SpriteLayer();
  scene.actors.addChild(layer.container);
  return layer;
});

function drawBoard({ shapes }: Scene, board: Box, gaps: readonly DropSpot[]): void {
  const rounded = ({ x, y, width, height }: Box, radius: number) =>
    shapes.roundRect(x, y, width, height, radius);
  const frame = widen(board, FRAME - 2);
  rounded(frame, 14).fill(0xd9861f).stroke({ color: 0x43231a, width: 5 });
  rounded({ ...widen(frame, -3), height: frame.height - 10 }, 11).fill(0xffc83d);
  rounded(widen(board, 1), 2).fill(0xecd5a2).stroke({ color: 0x6b3a12, width: 3 });
  for (const { x, y, width } of gaps)
    rounded(widen({ x, y, width: 0, height: 0 }, width / 2 - 3), 8).fill(0xdfc28a);
}

export const view = arcadeView(game, async (kit) => {
  const { image, Menu } = await openPicture(kit);
  let last: { of: unknown[]; pieces: Picture[]; life: AbortController } | undefined;
  let gaps: readonly DropSpot[] = [];
  kit.signal.addEventListener('abort', () => last?.life.abort());

  /** They are cut again for another picture or other edges, and those before are freed. */
  function piecesOf(world: World): Picture[] {
    const of = [image.peek(), String(world.edges)];
    if (last?.of.every((part, at) => part === of[at])) return last.pieces;
    last?.life.abort();
    const life = new AbortController();
    last = { of, life, pieces: cut(image.peek(), world, life.signal) };
    return last.pieces;
  }

  return {
    size: { width: 640, height: 640 },
    words,
    crest: ['piece-red', 'piece'],
    Menu,
    Panel: table.Panel,
    gauges: ({ tray, laid }, { time }) => [
      { name: 'loose', picture: 'piece', value: tray.length - laid.length },
      { name: 'time', picture: 'clock', value: Math.floor(time) },
    ],
    draw(scene, world, situation) {
      const { shown, board, tray, ...rest } = table.arrange(scene, world, situation);
      const [layer, pieces] = [layerOf(scene), piecesOf(world)];
      gaps = rest.gaps;
      scene.backdrop('table');
      scene.shapes
        .roundRect(tray.x, tray.y, tray.width, tray.height, 18)
        .fill(0x2d4a6b)
        .stroke({ color: 0x1b2554, width: 5 });
      drawBoard(scene, board, gaps);
      for (const { id, x, y, width } of gaps)
        layer.draw(pieces[id], x, y, { scale: width / PIECE, alpha: HINT });
      for (const { id, x, y, width, angle: rotation, lift, isFixed } of shown) {
        const scale = isFixed
          ? width / PIECE
          : lerp(Math.min(LOOSE * width, gaps[id].width), gaps[id].width, lift) / PIECE;
        const shadow = { scale, rotation, tint: 0, alpha: 0.3 };
        if (!isFixed) layer.draw(pieces[id], x + 2 + 6 * lift, y + 4 + 10 * lift, shadow);
        layer.draw(pieces[id], x, y, { scale, rotation });
      }
      layer.finish();
    },
    on: {
      laid: (scene, { at, value }) => scene.burst(GLINT, gaps[value] ?? at),
      whole(scene) {
        for (const gap of gaps) scene.burst({ ...GLINT, life: 1.1 }, gap, 5);
      },
      refused: (scene) => scene.shake(3),
    },
  };
});
