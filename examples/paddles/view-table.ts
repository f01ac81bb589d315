import type { Scene } from 'gridwright/arcade-ui';
import { COURT, MIDDLE } from './rules.ts';

const RAIL = 24;
const CHALK = { color: 0xe8f6e4, width: 3, alpha: 0.55 };
const STRIPE = 80;

/** Mown stripes and flowers, as far as the window shows. */
export function drawLawn(scene: Scene): void {
  const { shapes, view } = scene;
  // With some to spare, for a shake.
  const [left, top] = [view.x - STRIPE, view.y - STRIPE];
  const [right, bottom] = [view.x + view.width + STRIPE, view.y + view.height + STRIPE];
  for (let row = Math.floor(top / STRIPE); row * STRIPE < bottom; row++) {
    shapes.rect(left, row * STRIPE, right - left, STRIPE + 1).fill(row % 2 ? 0x8cb94d : 0x83b147);
    for (let column = Math.floor(left / STRIPE); column * STRIPE < right; column++) {
      const scatter = Math.abs(Math.sin(column * 12.9 + row * 78.2) * 4375) % 1;
      const [x, y] = [(column + scatter) * STRIPE, (row + ((scatter * 17) % 1)) * STRIPE];
      const isUnderTable =
        Math.abs(x - MIDDLE.x) < COURT.width / 2 + 48 &&
        Math.abs(y - MIDDLE.y) < COURT.height / 2 + 54;
      if (!isUnderTable) scene.draw((scatter * 91) % 1 < 0.4 ? 'daisies' : 'tuft', { x, y });
    }
  }
}

export function drawTable({ shapes }: Scene): void {
  const { x, y, width, height } = COURT;
  const frame = (dx: number, dy: number, inset = 0) => {
    const out = RAIL - inset;
    return shapes.roundRect(x - out + dx, y - out + dy, width + 2 * out, height + 2 * out, out + 4);
  };
  frame(9, 17).fill({ color: 0x23401c, alpha: 0.35 });
  frame(0, 9).fill(0x7a4628).stroke({ color: 0x43231a, width: 4 });
  frame(0, 0).fill(0xe0a35c).stroke({ color: 0x43231a, width: 3 });
  frame(1.5, 1.5, 3).fill(0xb9773f);

  shapes.rect(x, y, width, height).fill(0x1f6f66);
  for (let band = 1; band < 12; band += 2)
    shapes.rect(x + (band * width) / 12, y, width / 12, height).fill(0x22766c);
  shapes.rect(x, y, 14, height).fill(0x2c62c4);
  shapes.rect(x + width - 14, y, 14, height).fill(0xc03040);
  shapes.rect(x + 14, y + 14, width - 28, height - 28).stroke(CHALK);
  shapes.circle(MIDDLE.x, MIDDLE.y, 64).stroke(CHALK);
  shapes.star(MIDDLE.x, MIDDLE.y, 8, 46, 20).fill({ ...CHALK, alpha: 0.12 });
  for (const side of [-1, 1]) {
    const end = MIDDLE.x + side * (width / 2 - 14);
    shapes
      .moveTo(MIDDLE.x, MIDDLE.y + side * 64)
      .lineTo(MIDDLE.x, MIDDLE.y + side * (height / 2 - 14));
    shapes.moveTo(end, MIDDLE.y - 110).arc(end, MIDDLE.y, 110, -Math.PI / 2, Math.PI / 2, side > 0);
    shapes.stroke(CHALK);
  }
  shapes.poly([
    x,
    y,
    x + width,
    y,
    x + width,
    y + 8,
    x + 6,
    y + 8,
    x + 6,
    y + height,
    x,
    y + height,
  ]);
  shapes.fill({ color: 0x07231f, alpha: 0.35 });
  shapes.rect(x, y, width, height).stroke({ color: 0x43231a, width: 3 });

  for (const studX of [x - 10, MIDDLE.x, x + width + 10]) {
    for (const studY of [y - 11, y + height + 12]) {
      shapes.circle(studX, studY, 6).fill(0xffc83d).stroke({ color: 0x5e3210, width: 2 });
      shapes.circle(studX - 2, studY - 2, 2).fill(0xfffbe6);
    }
  }
}
