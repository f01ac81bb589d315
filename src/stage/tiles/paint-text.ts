import type { TextShape } from '../../formats/internal.ts';
import { cssOf } from './colour.ts';

/** How much of the spare room lies before the text. */
const SHARES = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

/** Writes a text object into a box at (0, 0), and cuts off what does not fit. */
export function paintText(
  context: CanvasRenderingContext2D,
  text: TextShape,
  width: number,
  height: number,
): void {
  const { pixelSize: size } = text;
  const family = /^(?:(?:sans-)?serif|monospace)$/.test(text.fontFamily)
    ? text.fontFamily
    : `${JSON.stringify(text.fontFamily)}, sans-serif`;
  context.font = `${text.italic ? 'italic ' : ''}${text.bold ? 'bold ' : ''}${size}px ${family}`;
  context.fontKerning = text.kerning ? 'normal' : 'none';
  context.fillStyle = cssOf(text.colour);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();

  const widthOf = (words: string) => context.measureText(words).width;
  const lines = text.text.split('\n').flatMap((paragraph) => {
    const parts = text.wrap ? wrap(paragraph, (words) => widthOf(words) <= width) : [paragraph];
    return parts.map((words, at) => ({ words, isLast: at === parts.length - 1 }));
  });
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
    context.measureText('');
  const top = (height - lines.length * (ascent + descent)) * SHARES[text.verticalAlign];

  lines.forEach(({ words, isLast }, row) => {
    const gaps = text.horizontalAlign === 'justify' && !isLast ? words.split(' ').length - 1 : 0;
    const spare = width - widthOf(words);
    const x = spare * SHARES[text.horizontalAlign];
    const y = top + row * (ascent + descent) + ascent;
    context.wordSpacing = `${gaps && spare / gaps}px`;
    context.fillText(words, x, y);
    const rule = (drop: number) => context.fillRect(x, y + drop, widthOf(words), size / 16);
    if (text.underline) rule(size / 10);
    if (text.strikeout) rule(-ascent / 3);
    context.wordSpacing = '0px';
  });
}

/** Breaks a paragraph between words, and within one that fits no line. */
export function wrap(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of paragraph.match(/\S+\s*|\s+/g) ?? []) {
    for (const piece of fits(word.trimEnd()) ? [word] : word) {
      if (line !== '' && !fits((line + piece).trimEnd())) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
  }
  return [...lines, line.trimEnd()];
}
