import type { ColouredPart as Part } from 'gridwright/formats';
import type { Look } from '../../pack/read-look.ts';
import './signs.css';

const mix = (colour: string, other: string, percent: number) =>
  `color-mix(in oklab, ${colour}, ${other} ${percent}%)`;

const tones = (name: string, colour: string) => ({
  [name]: colour,
  [`${name}-light`]: mix(colour, 'white', 40),
  [`${name}-shade`]: mix(colour, 'var(--night)', 35),
  [`${name}-line`]: mix(colour, 'var(--night)', 78),
});

/** The variables of the theme that each of a look's colours decides. */
const VARIABLES: Record<Part, (colour: string) => Record<string, string>> = {
  frame: (colour) => ({ ...tones('wood', colour), 'wood-light': mix(colour, 'white', 20) }),
  edge: (colour) => ({ edge: colour, glow: mix(colour, 'transparent', 60) }),
  paper: (colour) => ({
    parchment: colour,
    'parchment-light': mix(colour, 'white', 9),
    'parchment-chosen': mix(colour, 'white', 16),
    'parchment-shade': mix(colour, 'black', 20),
    'parchment-off': mix(colour, 'grey', 15),
    'on-green-ink': colour,
    plinth: mix(colour, 'black', 20),
  }),
  // Coloured writing leans towards the text, so that it reads on whatever the text reads on.
  text: (colour) => ({
    text: colour,
    focus: colour,
    'faded-ink': mix(colour, 'var(--parchment)', 20),
    'ink-off': mix(colour, 'var(--parchment)', 28),
    'switch-off': mix(colour, 'var(--parchment)', 70),
    alert: mix(colour, 'var(--red)', 45),
    'green-ink': mix(colour, 'var(--green)', 55),
  }),
  dark: (colour) => ({
    ink: colour,
    night: colour,
    well: colour,
    veil: mix(colour, 'transparent', 28),
  }),
  accent: (colour) => tones('red', colour),
  highlight: (colour) => tones('gold', colour),
  button: (colour) => tones('blue', colour),
  go: (colour) => tones('green', colour),
};

/** Dresses the whole page in a look, until `signal` aborts. */
export function applyLook({ colours, headings }: Look, signal: AbortSignal): void {
  const { style, dataset } = document.documentElement;
  const variables = Object.entries(colours).flatMap(([part, colour]) =>
    Object.entries(VARIABLES[part as Part](colour)),
  );
  for (const [name, value] of variables) style.setProperty(`--${name}`, value);
  dataset.headings = headings;
  signal.addEventListener('abort', () => {
    for (const [name] of variables) style.removeProperty(`--${name}`);
    delete dataset.headings;
  });
}
