import { Problems } from '../../core/index.ts';
import { field } from '../catalog/field.ts';
import { readCatalog } from '../catalog/read-catalog.ts';
import type { CatalogSchema, Fields, ValuesOf } from '../catalog/schema.ts';
import type { Pack } from '../pack.ts';
import { COLOUR_FIELDS, type Colours, coloursIn } from './colours.ts';
import { contrast, LEAST_CONTRAST } from './contrast.ts';
import { type Font, fontNamed } from './fonts.ts';
import { USUAL } from './palette.ts';

/** What `look.txt` says in any game. The rules know nothing of it. */
export interface Theme {
  /** Whether a map is painted by code, or drawn from its own tilesets. */
  readonly ground: 'coded' | 'tiles';
  /** Off for pixel art. */
  readonly smoothing: boolean;
  /** How many pixels of the pack's bitmaps span a tile. Without it, each is fitted to its thing. */
  readonly pixelsPerTile: number | undefined;
  /** Of panels, buttons and bars. */
  readonly shape: 'round' | 'square';
  readonly fonts: { readonly heading: Font; readonly text: Font };
  readonly colours: Colours;
  readonly credits: readonly string[];
  /** Whether the first level teaches the game. */
  readonly hints: boolean;
}

/** What `smoothing` brings with it, unless a line says otherwise. */
const SMOOTH = { pixelsPerTile: undefined, shape: 'round', font: 'storybook' } as const;
const CRISP = { pixelsPerTile: 16, shape: 'square', font: 'pixel' } as const;

const THEME_FIELDS = {
  ground: field.oneOf(['coded', 'tiles'], 'a way to draw the ground').default('coded'),
  smoothing: field.yesOrNo().default(true),
  'pixels-per-tile': field.number({ least: 4, most: 1024 }).optional(),
  shape: field.oneOf(['round', 'square'], 'a shape').optional(),
  'heading-font': field.text().optional(),
  'text-font': field.text().optional(),
  credit: field.text().repeated(100, { least: 0 }),
  hints: field.yesOrNo().default(true),
  ...COLOUR_FIELDS,
};

/** What a game's `look.txt` may hold: the theme's properties, and its own, which have defaults. */
export function themeSchema<Own extends Fields>(
  own: Own,
): CatalogSchema<typeof THEME_FIELDS & Own> {
  return { kind: 'look', most: 1, properties: { ...THEME_FIELDS, ...own } };
}

/** Reads `look.txt`, which a pack need not have. A property with an error keeps its default. */
export function readTheme<F extends typeof THEME_FIELDS>(
  pack: Pack,
  schema: CatalogSchema<F>,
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

  function fontOf(keyword: 'heading-font' | 'text-font'): Font | undefined {
    const name = shared[keyword];
    if (!entry || name === undefined) return undefined;
    return problems.attempt(() => fontNamed(name, pack, entry.placeOf(keyword)));
  }

  const colours = coloursIn(shared);
  if (
    entry &&
    colours.text &&
    contrast(colours.text, colours.paper ?? USUAL.paper) < LEAST_CONTRAST
  ) {
    const message = '"text-colour" is hard to read on the paper, so it is shown lighter or darker';
    problems.warn(entry.placeOf('text-colour'), message);
  }

  const { ground, smoothing, hints } = shared;
  const style = smoothing ? SMOOTH : CRISP;
  const text = fontOf('text-font') ?? style.font;
  const theme = {
    ...{ ground, smoothing, colours, hints },
    shape: shared.shape ?? style.shape,
    pixelsPerTile: shared['pixels-per-tile'] ?? style.pixelsPerTile,
    fonts: { heading: fontOf('heading-font') ?? text, text },
    credits: shared.credit,
  };
  return { theme, values };
}

const themes = new WeakMap<Pack, Theme>();

/** The theme of a pack of any game. Its faults are reported where the pack is read. */
export function themeOf(pack: Pack): Theme {
  const theme = themes.get(pack) ?? readTheme(pack, themeSchema({}), new Problems()).theme;
  themes.set(pack, theme);
  return theme;
}
