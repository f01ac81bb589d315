import type { Outline } from '../../core/index.ts';
import { escapeHtml } from '../escape-html.ts';
import type { Comparison } from './baseline.ts';
import type { Report, Row } from './report.ts';
import {
  percent,
  type Table,
  tableOfChanges,
  tableOfEfforts,
  tableOfRows,
  type Words,
} from './tables.ts';
import { addTallies, type Counts, NO_RUNS, type Tally } from './tally.ts';

export interface PageParts {
  readonly title: string;
  readonly words: Words;
  readonly comparison: Comparison | undefined;
  outlineOf(level: string, mode: string): Outline | undefined;
}

const STYLE = `
body { max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem; background: #ecd5a2; color: #43231a; font: 1rem/1.4 system-ui, sans-serif }
h1, h2, h3 { margin: 0 0 .5rem } h3 { font-size: 1rem }
section { margin: 1rem 0; padding: 1rem 1.25rem; overflow-x: auto; border-radius: .9rem; background: #fdf0cb; box-shadow: 0 .2rem #cfae74 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .2rem 1.25rem .2rem 0; border-bottom: 1px solid #ecd5a2; text-align: left }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); gap: 1.5rem; margin-top: 1rem }
svg { display: block; width: 100%; max-width: 26rem } text { fill: #43231a; font-size: 11px }`;
const GROUND = ['#b9d48a', '#e6c585', '#5f8468'];

/** One page that needs no other file and runs no script. */
export function pageOf(
  { rows }: Report,
  { title, words, comparison, outlineOf }: PageParts,
): string {
  const places = new Map<string, Row[]>();
  for (const row of rows) {
    const key = JSON.stringify([row.level, row.mode]);
    places.set(key, [...(places.get(key) ?? []), row]);
  }
  const sections = [...places.values()].map((here) => {
    const [{ level, mode }] = here;
    const { losses, deaths } = here.reduce<Tally>(addTallies, NO_RUNS);
    const outline = outlineOf(level, mode);
    const charts = [
      figure('Won, with the 95% interval', ratesChart(here)),
      words && losses.length > 0
        ? figure(`Runs lost in each ${words.stage}`, barsChart(losses))
        : '',
      words && outline ? figure(words.deaths, heatMap(outline, deaths)) : '',
    ];
    const table = tableOf(tableOfRows(here, words).map((row) => row.slice(2)));
    return section(
      `Level ${level}, ${mode}`,
      `${table}<div class="charts">${charts.join('')}</div>`,
    );
  });

  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Balance of ${escapeHtml(title)}</title>
<style>${STYLE}</style>
<h1>Balance of ${escapeHtml(title)}</h1>
<p>${rows.reduce((sum, { runs }) => sum + runs, 0)} runs by bots.</p>
${comparison ? section('Against the baseline', comparison.changes.length > 0 ? tableOf(tableOfChanges(comparison, words)) : '<p>Nothing has changed.</p>') : ''}
${words ? section('What each kind achieves, over all runs', tableOf(tableOfEfforts(rows, words))) : ''}
${sections.join('\n')}
</html>
`;
}

function section(heading: string, body: string): string {
  return `<section><h2>${escapeHtml(heading)}</h2>${body}</section>`;
}

function tableOf([header, ...rows]: Table): string {
  const line = (cells: readonly string[], tag: string) =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
  return `<table>${line(header, 'th')}${rows.map((row) => line(row, 'td')).join('')}</table>`;
}

interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly string[];
}

function figure(caption: string, { width, height, shapes }: Drawing): string {
  const name = escapeHtml(caption);
  return `<div><h3>${name}</h3><svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${name}">${shapes.join('')}</svg></div>`;
}

function ratesChart(rows: readonly Row[]): Drawing {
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

function barsChart(counts: Counts): Drawing {
  const [last] = counts[counts.length - 1];
  const most = counts.reduce((highest, [, times]) => Math.max(highest, times), 1);
  const step = 290 / Math.max(last + 1, 8);
  let labelled = -Infinity;
  const shapes = counts.map(([stage, times]) => {
    const [x, top] = [step * (stage + 0.5), 105 - (90 * times) / most];
    const hasRoom = x - labelled >= 15;
    if (hasRoom) labelled = x;
    const label = (y: number, text: number) =>
      `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="middle">${text}</text>`;
    const bar = `<path d="M${x.toFixed(1)} 105V${top.toFixed(1)}" stroke="#e0503c" stroke-width="${Math.max(1, 0.8 * step).toFixed(1)}"/>`;
    return hasRoom ? bar + label(118, stage) + label(top - 3, times) : bar;
  });
  return {
    width: 300,
    height: 122,
    shapes: [...shapes, '<path d="M0 105H300" stroke="#43231a"/>'],
  };
}

/** A spot's area shows how many fell on its cell. */
function heatMap({ width, cells }: Outline, deaths: Counts): Drawing {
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
