import { Problems } from '../../core/index.ts';
import { field } from '../catalog/field.ts';
import { readCatalog } from '../catalog/read-catalog.ts';
import type { Fields, Schema, ValuesOf } from '../catalog/schema.ts';
import type { Pack, PackFile } from '../pack.ts';
import { COLOUR_FIELDS, type Colours, coloursIn } from './colours.ts';

/** What `look.txt` says in any game. The rules know nothing of it. */
export interface Theme {
  /** Whether a map is painted by code, or drawn from its own tilesets. */
  readonly ground: 'coded' | 'tiles';
  /** Off for pixel art. */
  readonly smoothing: boolean;
  /** How many pixels of the pack's bitmaps span a tile. */
  readonly pixelsPerTile: number;
  /** Of panels, buttons and bars. */
  readonly shape: 'round' | 'square';
  readonly fonts: { readonly heading?: PackFile; readonly text?: PackFile };
  readonly colours: Colours;
  readonly credits: readonly string[];
}

export const FONT_ENDINGS = ['.woff2', '.woff', '.ttf', '.otf'];

/** A smooth picture has as many pixels to a tile as an SVG has units. */
const PIXELS_PER_TILE = { smooth: 80, crisp: 16 };

const THEME_FIELDS = {
  ground: field.oneOf(['coded', 'tiles'], 'a way to draw the ground').default('coded'),
  smoothing: field.yesOrNo().default(true),
  'pixels-per-tile': field.number({ least: 4, most: 1024 }).optional(),
  shape: field.oneOf(['round', 'square'], 'a shape').default('round'),
  'heading-font': field.text().optional(),
  'text-font': field.text().optional(),
  credit: field.text().repeated(100, { least: 0 }),
  ...COLOUR_FIELDS,
};

/** What a game's `look.txt` may hold: the theme's properties, and its own, which have defaults. */
export function lookSchema<Own extends Fields>(own: Own): Schema<typeof THEME_FIELDS & Own> {
  return { kind: 'look', most: 1, properties: { ...THEME_FIELDS, ...own } };
}

/** Reads `look.txt`, which a pack need not have. A property with an error keeps its default. */
export function readTheme<F extends typeof THEME_FIELDS>(
  pack: Pack,
  schema: Schema<F>,
  problems: Problems,
): { theme: Theme; values: ValuesOf<F> } {
  const file = problems.attempt(() => pack.find('look.txt'));
  const entry = file && readCatalog(file, schema, problems).at(0);
  const usual = Object.entries(schema.properties).map(([keyword, { traits }]) => [
    keyword,
    traits.fallback?.value,
  ]);
  const values: ValuesOf<F> & ValuesOf<typeof THEME_FIELDS> = {
    ...Object.fromEntries(usual),
    ...entry?.values,
  };
  const shared: ValuesOf<typeof THEME_FIELDS> = values;

  function fontOf(keyword: 'heading-font' | 'text-font'): PackFile | undefined {
    const name = shared[keyword];
    if (!entry || name === undefined) return undefined;
    return problems.attempt(() =>
      pack.requireNamed(name, FONT_ENDINGS, 'font', entry.placeOf(keyword)),
    );
  }

  const { ground, smoothing, shape } = shared;
  const theme = {
    ...{ ground, smoothing, shape },
    pixelsPerTile: shared['pixels-per-tile'] ?? PIXELS_PER_TILE[smoothing ? 'smooth' : 'crisp'],
    fonts: { heading: fontOf('heading-font'), text: fontOf('text-font') },
    colours: coloursIn(shared),
    credits: shared.credit,
  };
  return { theme, values };
}

/** The theme of a pack of any game. Its faults are reported where the pack is read. */
export function themeOf(pack: Pack): Theme {
  return readTheme(pack, lookSchema({}), new Problems()).theme;
}
