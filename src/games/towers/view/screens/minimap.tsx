import type { Box } from 'gridwright/math';
import { useLifetime } from 'gridwright/ui';
import { useRef } from 'preact/hooks';
import { FLYING } from '../../rules/figures.ts';
import type { Engagement } from '../engagement.ts';
import { type Land, paintPlainly } from '../land/index.ts';
import { isSampled } from '../sample.ts';
import { useWords } from './words.ts';

const WIDEST = 288;
const SECONDS_BETWEEN_DRAWINGS = 0.1;
/** A larger crowd is drawn as an even sample of itself. */
const MOST_DOTS = 1000;

/** The whole map, with towers, enemies and what the camera shows. Pressing on it moves the camera. */
export function Minimap({ venue: { stage }, land, live }: Engagement) {
  const { t } = useWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = WIDEST / Math.max(land.width, land.height);

  useLifetime(
    (signal) => {
      const context = canvas.current?.getContext('2d', { willReadFrequently: true });
      if (!context) return;
      context.setTransform(scale, 0, 0, scale, 0, 0);
      const { width, height } = context.canvas;
      if (land.tiles)
        land.tiles.ground.paint(context, {
          x: 0,
          y: 0,
          width: width / scale,
          height: height / scale,
        });
      else paintPlainly(context, land);
      const ground = context.getImageData(0, 0, width, height);
      let drawn = { age: Infinity, view: '' };
      stage.onFrame((seconds) => {
        const view = JSON.stringify(stage.camera.view);
        drawn.age += seconds;
        if (drawn.age < SECONDS_BETWEEN_DRAWINGS && view === drawn.view) return;
        drawn = { age: 0, view };
        context.putImageData(ground, 0, 0);
        paintBattle(context, live, 1 / scale);
        paintView(context, stage.camera.view, land, 1 / scale);
      }, signal);
    },
    [land],
  );

  function look({ currentTarget, clientX, clientY, buttons }: PointerEvent): void {
    if (buttons !== 1 || !(currentTarget instanceof Element)) return;
    const box = currentTarget.getBoundingClientRect();
    stage.camera.lookAt({
      x: (land.width * (clientX - box.x)) / box.width,
      y: (land.height * (clientY - box.y)) / box.height,
    });
  }

  return (
    <div class="plank minimap">
      <canvas
        ref={canvas}
        role="img"
        aria-label={t('minimap')}
        width={Math.ceil(land.width * scale)}
        height={Math.ceil(land.height * scale)}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
          look(event);
        }}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && look(event)
        }
      />
    </div>
  );
}

/** Towers are squares, walkers discs and fliers wedges. `pixel` is in tiles. */
function paintBattle(
  context: CanvasRenderingContext2D,
  { battle }: Engagement['live'],
  pixel: number,
): void {
  const { towers, enemies } = battle.state;
  const size = Math.max(0.45, 2.5 * pixel);
  const finish = (fill: string, stroke: string) => {
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: 2.5 * pixel });
    context.stroke();
    context.fill();
  };
  context.beginPath();
  for (const { x, y } of towers)
    context.rect(x + 0.5 - 0.8 * size, y + 0.5 - 0.8 * size, 1.6 * size, 1.6 * size);
  finish('#fff6dc', '#1b2554');

  context.beginPath();
  for (let enemy = 0; enemy < enemies.count; enemy++) {
    const { boss } = battle.level.units[enemies.kind[enemy]];
    if (!boss && !isSampled(enemies.id[enemy], MOST_DOTS / enemies.count)) continue;
    const [x, y, kind] = [enemies.x[enemy], enemies.y[enemy], enemies.kind[enemy]];
    const radius = boss ? 2 * size : size;
    context.moveTo(x + radius, y);
    if (battle.figures.gaits[kind] === FLYING) {
      context.lineTo(x, y - 1.7 * radius);
      context.lineTo(x - radius, y);
      context.closePath();
    } else context.arc(x, y, radius, 0, 2 * Math.PI);
  }
  finish('#ff4a3c', '#521a28');
}

function paintView(context: CanvasRenderingContext2D, view: Box, land: Land, pixel: number): void {
  const inset = 2 * pixel;
  const [left, top] = [Math.max(inset, view.x), Math.max(inset, view.y)];
  const right = Math.min(land.width - inset, view.x + view.width);
  const bottom = Math.min(land.height - inset, view.y + view.height);
  for (const [colour, width] of [
    ['#1d2a3a', 6],
    ['#fff', 3],
  ] as const) {
    Object.assign(context, { strokeStyle: colour, lineWidth: width * pixel, lineJoin: 'round' });
    context.strokeRect(left, top, right - left, bottom - top);
  }
}
