import type { Colours } from './colours.ts';
import { BLACK, contrast, LEAST_CONTRAST, mix, poleFor, readable, WHITE } from './contrast.ts';

/** The style sheet's own, which stay where a pack says nothing. */
export const USUAL = {
  paper: '#ecd5a2',
  text: '#43231a',
  dark: '#2b1d26',
  frame: '#a9683a',
  accent: '#d8452f',
  highlight: '#ffc83d',
  button: '#3474d2',
  go: '#4f9637',
};
/** A margin over the least contrast, for rounding. */
const ENOUGH = LEAST_CONTRAST + 0.15;

/** The paper brings the colours of panels with it, and the accent those of buttons. */
function completed(given: Colours): Record<keyof typeof USUAL, string> {
  const { paper, accent } = given;
  const isNight = paper !== undefined && poleFor(paper) === WHITE;
  const panels = paper && {
    text: mix(paper, poleFor(paper), 88),
    dark: mix(paper, BLACK, isNight ? 60 : 86),
    frame: mix(paper, poleFor(paper), isNight ? 20 : 52),
  };
  const frame = given.frame ?? (panels || USUAL).frame;
  const buttons = accent && {
    go: accent,
    button: mix(accent, frame, 55),
    highlight: mix(accent, WHITE, 45),
  };
  return { ...USUAL, ...panels, ...buttons, ...given };
}

/** The style sheet's variables for a pack's colours. All writing reads on what it is written on. */
export function paletteOf(given: Colours): Record<string, string> {
  const colours = completed(given);
  const { paper, frame, accent, button, go } = colours;
  const cream = mix(WHITE, colours.highlight, 6);
  const dark = readable(colours.dark, [cream], 11);
  const highlight = readable(colours.highlight, [dark], ENOUGH);

  // A middling paper has no tones to spare on the side of its writing.
  const toneOfPaper = (other: string, percent: number) => {
    const tone = mix(paper, other, percent);
    return contrast(tone, poleFor(paper)) >= ENOUGH ? tone : paper;
  };
  const lift = poleFor(paper) === WHITE ? 8 : 40;
  const papers = {
    parchment: paper,
    'parchment-light': toneOfPaper(WHITE, lift),
    'parchment-chosen': toneOfPaper(WHITE, 1.8 * lift),
    'parchment-off': toneOfPaper('#808080', 15),
  };
  const ink = (colour: string) => readable(colour, Object.values(papers), ENOUGH);
  const text = ink(colours.text);
  const tones = (name: string, wanted: string) => {
    // Flat lettering needs no outline on a dark colour, and on a light one the outline must show.
    const isDark = contrast(wanted, cream) > contrast(wanted, BLACK);
    const colour = readable(wanted, [isDark ? cream : BLACK], ENOUGH);
    const line = readable(mix(colour, dark, 78), [cream], 7);
    return {
      [name]: colour,
      [`${name}-light`]: mix(colour, WHITE, name === 'wood' ? 20 : 40),
      [`${name}-shade`]: mix(colour, dark, 35),
      [`${name}-line`]: line,
      [`${name}-stroke`]: isDark ? 'transparent' : readable(line, [colour], ENOUGH),
    };
  };

  return {
    ...papers,
    ...tones('wood', frame),
    ...{ ...tones('red', accent), ...tones('gold', highlight) },
    ...{ ...tones('blue', button), ...tones('green', go) },
    ...{ cream, ink: dark, night: dark, well: dark, veil: `${dark}b8`, dusk: `${dark}b8` },
    ...(given.edge && { edge: given.edge, glow: `${given.edge}66` }),
    'parchment-shade': mix(paper, BLACK, 20),
    plinth: mix(paper, BLACK, 20),
    text,
    focus: text,
    'name-ink': text,
    'faded-ink': ink(mix(text, paper, 20)),
    'ink-off': ink(mix(text, paper, 28)),
    'switch-off': mix(text, paper, 70),
    alert: ink(mix(text, '#f0402f', 60)),
    'green-ink': ink(mix(text, go, 55)),
    'blue-ink': ink(mix(text, button, 55)),
    'on-green-ink': paper,
    'gold-ink': highlight,
  };
}
