import type { LevelOutline } from '../../core/index.ts';
import { escapeHtml } from '../escape-html.ts';
import type { Row } from './report.ts';
import { percent } from './tables.ts';
import type { Counts } from './tally.ts';

const GROUND = ['#b9d48a', '#e6c585', '#5f8468'];

interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly string[];
}

export function figure(caption: string, { width, height, shapes }: Drawing): string {
  const name = escapeHtml(caption);
  return `<div><h3>${name}</h3><svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${name}">${shapes.join('')}</svg></div>`;
}

export function ratesChart(rows: readonly Row[]): Drawing {
  const across = (share: number) => (70 + 190 * share).toFixed(1);
  const shapes = rows.map(({ bot, winRate, interval: [low, high] }, at) => {
    const y = 12 + 24 * at;
    return (
      `<text y="${y + 4}">${escapeHtml(bot)}</text><text x="300" y="${y + 4}" text-anchor="end">${percent(winRate ?? 0)}</text>` +
      `<path d="M70 ${y}H260" stroke="#ecd5a2" stroke-width="16"/><path d="M70 ${y}H${across(winRate ?? 0)}" stroke="#6aab3c" stroke-width="16"/>` +
      `<path d="M${across(low)} ${y - 4}v8m0-4H${across(high)}m0-4v8" fill="none" stroke="#43231a"/>`
    );
  });
  return { width: 300, height: 24 * rows.length, shapes };
}

/** A line for each bot, and on it a bar for the share of its runs that each stage ended. */
export function lossesChart(
  rows: readonly Row[],
  nameOf: (stage: number) => string = String,
): Drawing {
  const last = Math.max(...rows.map(({ losses }) => losses.at(-1)?.[0] ?? 1));
  const step = 230 / Math.max(last, 5);
  const across = (stage: number) => (70 + step * (stage - 0.5)).toFixed(1);
  const lines = rows.map(({ bot, runs, losses }, at) => {
    const foot = 21 + 24 * at;
    const bars = losses.map(
      ([stage, times]) =>
        `<path d="M${across(stage)} ${foot}v-${(2 + (17 * times) / runs).toFixed(1)}" stroke="#e0503c" stroke-width="${Math.max(1, 0.8 * step).toFixed(1)}"><title>${nameOf(stage)}: ${times} of ${runs}</title></path>`,
    );
    return `<text y="${foot - 5}">${escapeHtml(bot)}</text><path d="M70 ${foot}H300" stroke="#cfae74"/>${bars.join('')}`;
  });
  const stride = Math.ceil(Math.max(22, 8 * nameOf(last).length) / step);
  const marks = Array.from({ length: Math.floor(last / stride) }, (_, at) => (at + 1) * stride).map(
    (stage) =>
      `<text x="${across(stage)}" y="${24 * rows.length + 10}" text-anchor="middle">${nameOf(stage)}</text>`,
  );
  return { width: 306, height: 24 * rows.length + 14, shapes: [...lines, ...marks] };
}

/** The same for scores, which seldom repeat, in a dozen bins. Each is named by its least. */
export function scoresChart(rows: readonly Row[]): Drawing {
  const most = Math.max(...rows.map(({ losses }) => losses.at(-1)?.[0] ?? 0));
  const width = Math.max(1, Number(Math.ceil(most / 12).toPrecision(1)));
  const binned = rows.map((row) => {
    const bins = new Map<number, number>();
    for (const [score, times] of row.losses) {
      const bin = Math.floor(Math.max(0, score) / width) + 1;
      bins.set(bin, (bins.get(bin) ?? 0) + times);
    }
    return { ...row, losses: [...bins] };
  });
  return lossesChart(binned, (bin) => `${(bin - 1) * width}+`);
}

/** A spot's area shows how many fell on its cell. */
export function heatMap({ width, cells }: LevelOutline, deaths: Counts): Drawing {
  const placeOf = (cell: number) => [cell % width, Math.floor(cell / width)];
  const height = cells.length / width;
  const ground = [1, 2].map((sort) => {
    const squares = cells.map((kind, cell) =>
      kind === sort ? `M${placeOf(cell).join(' ')}h1v1h-1z` : '',
    );
    return `<path d="${squares.join('')}" fill="${GROUND[sort]}"/>`;
  });
  const most = deaths.reduce((highest, [, times]) => Math.max(highest, times), 1);
  const spots = deaths.map(([cell, times]) => {
    const [x, y] = placeOf(cell);
    const radius = (0.12 + 0.7 * Math.sqrt(times / most)).toFixed(2);
    return `<circle cx="${x + 0.5}" cy="${y + 0.5}" r="${radius}" fill="#c8281e" opacity=".7"><title>${times}</title></circle>`;
  });
  return {
    width,
    height,
    shapes: [
      `<rect width="${width}" height="${height}" fill="${GROUND[0]}"/>`,
      ...ground,
      ...spots,
    ],
  };
}
