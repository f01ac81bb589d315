import { InputError } from '../../core/index.ts';
import type { Theme } from '../../formats/index.ts';
import type { Font, StockFont } from '../../formats/internal.ts';
import type { Lettering } from '../../stage/index.ts';

const FAMILIES: Record<Exclude<StockFont, 'storybook'>, string> = {
  pixel: '"Jersey 10", monospace',
  sans: 'system-ui, sans-serif',
  serif: 'Georgia, "Times New Roman", serif',
  mono: 'ui-monospace, Menlo, Consolas, monospace',
};

/**
 * Dresses the whole page in a theme, until `signal` aborts, and gives the lettering for the world.
 *
 * @throws {InputError} if the browser refuses a font.
 */
export async function applyTheme(theme: Theme, signal: AbortSignal): Promise<Lettering> {
  const { colours, fonts, shape, smoothing } = theme;
  const isColoured = Object.keys(colours).length > 0 || shape === 'square';
  const [palette, heading, text] = await Promise.all([
    isColoured &&
      import('../../formats/theme/palette.ts').then(({ paletteOf }) => paletteOf(colours)),
    familyOf(fonts.heading, 'Pack heading', signal),
    familyOf(fonts.text, 'Pack text', signal),
  ]);
  signal.throwIfAborted();

  const root = document.documentElement;
  const variables = Object.entries({ ...palette, 'display-font': heading, 'text-font': text });
  const traits = {
    coloured: isColoured,
    lettered: heading ?? text,
    square: shape === 'square',
    crisp: !smoothing,
  };
  for (const [name, value] of variables) root.style.setProperty(`--${name}`, value ?? null);
  for (const [name, has] of Object.entries(traits)) root.classList.toggle(name, Boolean(has));
  signal.addEventListener('abort', () => {
    for (const [name] of variables) root.style.removeProperty(`--${name}`);
    root.classList.remove(...Object.keys(traits));
  });

  const style = getComputedStyle(root);
  const font = style.getPropertyValue('--display-font');
  // A canvas does not wait for a font, as the page's text does.
  await document.fonts.load(`1em ${font}`).catch(() => {});
  return { font, outline: style.getPropertyValue('--ink') };
}

/** Nothing for the style sheet's own fonts. */
async function familyOf(font: Font, name: string, signal: AbortSignal) {
  if (typeof font === 'string') return font === 'storybook' ? undefined : FAMILIES[font];
  const face = await new FontFace(name, font.bytes.slice()).load().catch(() => {
    throw InputError.at({ file: font.path }, 'this browser cannot read the font');
  });
  signal.throwIfAborted();
  document.fonts.add(face);
  signal.addEventListener('abort', () => document.fonts.delete(face));
  return `"${name}", system-ui, sans-serif`;
}
