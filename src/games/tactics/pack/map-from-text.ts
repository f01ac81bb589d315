import { type FilePlace, InputError, Problems } from 'gridwright/core';
import {
  decodeText,
  foldName,
  type Pack,
  type PackFile,
  quote,
  readSheet,
  readTextMap,
  type SpriteSheet,
  suggest,
  unknownWord,
} from 'gridwright/formats';
import { MOST } from '../rules/level.ts';
import type { DrawnMap } from './drawn-map.ts';
import { TerrainList } from './ground.ts';
import { keyOf, type Named } from './named.ts';
import type { TerrainEntry } from './read-terrain.ts';

const ART_SET = 'grassland';
const PALETTE = /^palette\s*[:=\s]\s*(.*)$/i;
const LEGEND = /^(\S)\s*[:=]\s*(.*)$/u;
const MEANING = /^(\S.*?)[\s,]+(\S+)$/;
const LONGEST_LEGEND = 4 * MOST.side;
const LEGEND_FORM = 'a symbol, a colon, its terrain, and 1 for passable or 0, as in "w:water 0"';

/** Reads a palette line, a line for each symbol, a blank line, and the rows. */
export function mapFromText(
  pack: Pack,
  { path: file, bytes }: PackFile,
  entries: Named<TerrainEntry>,
  warnings: Problems,
): DrawnMap {
  const whole = decodeText(bytes, file).normalize('NFC');
  const problems = new Problems();
  const list = new TerrainList(entries);
  const legend = new Map<string, { index: number; line: number }>();
  let palette: SpriteSheet | undefined;
  let [at, start, end, above] = [0, 0, 0, ''];

  for (let text = ''; start < whole.length && legend.size <= MOST.kinds; at++, start = end + 1) {
    end = whole.indexOf('\n', start);
    if (end < 0) end = whole.length;
    above = text;
    text = whole.slice(start, end).trim();
    if (text === '') continue;
    // No line of a legend is so long, so it is left to be refused as a row.
    if (text.length > LONGEST_LEGEND) break;
    const place = { file, line: at + 1 };
    const named = legend.size === 0 ? PALETTE.exec(text) : null;
    if (named) palette = problems.attempt(() => findPalette(pack, named[1], place, warnings));
    if (named) continue;

    const [, symbol, meaning] = LEGEND.exec(text) ?? [];
    // A row may begin with a symbol and a colon too, but only if the colon is a symbol.
    const isRow = legend.has(':') && [...text].every((one) => legend.has(one));
    if (symbol === undefined || isRow) {
      if (legend.size > 0 && !/\s/.test(text)) break;
      if (legend.size > 0 && above === '') break;
      throw new InputError([
        ...problems.list,
        ...InputError.at(place, `this should be ${LEGEND_FORM}`).problems,
      ]);
    }
    const earlier = legend.get(symbol);
    if (earlier)
      problems.error(place, `${quote(symbol)} already has a meaning, on line ${earlier.line}`);
    const [, written = meaning, flag = ''] = MEANING.exec(meaning) ?? [];
    if (flag !== '0' && flag !== '1') problems.error(place, `this should be ${LEGEND_FORM}`);
    else checkTerrain(written, place);
    legend.set(symbol, { index: list.indexOf(keyOf(written), flag !== '0'), line: place.line });
  }
  if (legend.size > MOST.kinds) {
    throw InputError.at({ file, line: at }, `a map may have ${MOST.kinds} symbols at most`);
  }

  function checkTerrain(name: string, place: FilePlace): void {
    const tags = palette?.tags.map((tag) => foldName(tag.name));
    if (tags && !tags.includes(keyOf(name))) {
      problems.error(place, unknownWord(name, `a tag of ${palette?.file}`, new Set(tags)));
    }
    const meant = entries?.has(keyOf(name)) ? undefined : suggest(name, entries?.keys() ?? []);
    if (meant === undefined) return;
    warnings.warn(
      place,
      `terrain.txt has no ${quote(name)}, so it is plain. Did you mean ${quote(meant)}?`,
    );
  }

  // The lines above are blanked, not cut, so that the rows keep their numbers.
  const text = '\n'.repeat(at) + whole.slice(start);
  const options = { symbols: [...legend.keys()], mostSide: MOST.side };
  const rows = problems.attempt(() => readTextMap(text, file, options)) ?? [];
  problems.throwIfErrors();
  const cells = rows.flatMap(({ symbols }) =>
    [...symbols].map((one) => legend.get(one)?.index ?? 0),
  );
  const map = { width: cells.length / rows.length, height: rows.length, cells };
  return { map, terrains: list.terrains, palette, placements: [] };
}

function findPalette(pack: Pack, name: string, place: FilePlace, warnings: Problems) {
  const stem = name.trim().replace(/\.(?:json|png|ase|aseprite)$/i, '');
  const file = pack.resolve(place.file, `${stem}.json`);
  if (!file) {
    const fault = `${quote(name)} is neither the art set "${ART_SET}" nor a sprite sheet in the pack`;
    if (foldName(stem) !== ART_SET) warnings.warn(place, `${fault}, so "${ART_SET}" is used`);
    return undefined;
  }
  const sheet = readSheet(file);
  if (sheet.pictureIn(pack)) return sheet;
  warnings.warn({ file: file.path }, `the sheet's picture is missing, so "${ART_SET}" is used`);
  return sheet;
}
