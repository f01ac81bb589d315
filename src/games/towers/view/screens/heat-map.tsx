import type { Point } from 'gridwright/math';
import { standPicture } from 'gridwright/stage';
import { Sketch } from 'gridwright/ui';
import type { Engagement } from '../engagement.ts';
import { stanceOf } from '../world/stance.ts';
import { paintMap } from './paint-map.ts';

const WIDTH = 720;
/** Deaths are counted on a grid of about this many cells across the picture. */
const CELLS_ACROSS = 72;

interface HeatMapProps extends Engagement {
  readonly deaths: readonly Point[];
  /** The tiles of the towers that get their rank written on them. */
  readonly best: readonly Point[];
}

/** The map with its towers, glowing where enemies died. A hotter spot is also a larger one. */
export function HeatMap({ art, land, live, deaths, best }: HeatMapProps) {
  const across = Math.max(land.width, land.height * 1.5, 12);
  const height = Math.min(across / 1.5, Math.max(land.height + 1, across / 2.4));
  const area = {
    x: (land.width - across) / 2,
    y: (land.height - height) / 2,
    width: across,
    height,
  };

  function paint(context: CanvasRenderingContext2D): void {
    paintMap(context, land, art.scenery, area);
    context.fillStyle = '#1d2a3a80';
    context.fillRect(area.x, area.y, area.width, area.height);
    for (const tower of live.battle.state.towers.toSorted((a, b) => a.y - b.y)) {
      const stance = stanceOf(art, live.battle, tower, tower.kind);
      standPicture(context, art.towers[tower.kind].portrait, {
        ...stance,
        scale: 0.8 * stance.scale,
      });
    }
    paintHeat(context, deaths, across / CELLS_ACROSS);
    context.globalCompositeOperation = 'source-over';
    best.forEach(({ x, y }, place) => {
      const digit = art.glyphs.get(String(place + 1));
      if (digit) standPicture(context, digit, { x: x + 0.5, y: y + 0.4, scale: across / 18 });
    });
  }

  return (
    <Sketch
      width={WIDTH}
      height={Math.round((WIDTH * height) / across)}
      inputs={[deaths.length]}
      paint={paint}
    />
  );
}

function paintHeat(
  context: CanvasRenderingContext2D,
  deaths: readonly Point[],
  cell: number,
): void {
  const spots = new Map<string, Point & { count: number }>();
  for (const death of deaths) {
    const [x, y] = [death.x, death.y].map((place) => (Math.floor(place / cell) + 0.5) * cell);
    const spot = spots.get(`${x},${y}`) ?? { x, y, count: 0 };
    spot.count++;
    spots.set(`${x},${y}`, spot);
  }
  const rising = [...spots.values()].sort((a, b) => a.count - b.count);
  const most = rising.at(-1)?.count ?? 1;
  context.globalCompositeOperation = 'screen';
  for (const { x, y, count } of rising) {
    const heat = Math.sqrt(count / most);
    const radius = cell * (0.9 + 1.3 * heat);
    const glow = context.createRadialGradient(x, y, 0, x, y, radius);
    glow.addColorStop(0, `hsl(${50 * heat} 100% ${50 + 15 * heat}% / ${0.55 + 0.45 * heat})`);
    glow.addColorStop(1, 'hsl(0 100% 50% / 0)');
    context.fillStyle = glow;
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}
