import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { trimPixi } from '../scripts/trim-pixi.ts';
import { inRepository } from './cli/cli.fixture.ts';

const file = inRepository('node_modules/pixi.js/lib/color/Color.mjs').replaceAll('\\', '/');
// The package's entry needs a browser.
const { Color } = await import(file);
const code = trimPixi().transform.handler(readFileSync(file, 'utf8'), file);
const Trimmed = new Function(code.replace('export { Color }', 'return Color'))();

it.each(['#fA0', '#fa03', '#43231a', '43231a', '0x43231a', '#43231a99', 0x43231a])(
  'reads the colour %s as the whole of PixiJS does',
  (colour) => expect(new Trimmed(colour).toArray()).toEqual(new Color(colour).toArray()),
);

it('refuses a colour in any other notation', () => {
  expect(() => new Trimmed('rgb(1, 2, 3)')).toThrow('Unable to convert color');
});
