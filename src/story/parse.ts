import { INK_ERROR, type Ink } from './ink.ts';
import type { Tree } from './tree.ts';

/** What Ink says of a line of the joined source. */
export interface Remark {
  readonly line: number | undefined;
  readonly message: string;
  readonly isError: boolean;
}

const PREFIX = /^(?:ERROR: |WARNING: |(TODO: ))?(?:line (-?\d+): )?/;

const MOST_ATTEMPTS = 10;
/** Each text in quotes inside braces multiplies the parser's work, so that a short line can take hours. */
const RULES_PER_CHARACTER = 200;
const SPARE_RULES = 500_000;

export function remarkOf(text: string, type: number): Remark {
  const [prefix = '', note = '', line] = PREFIX.exec(text) ?? [];
  const message = note + text.slice(prefix.length).replace(/\s+/g, ' ');
  return { line: line ? Number(line) : undefined, message, isError: type === INK_ERROR };
}

/**
 * The syntax tree, as far as it can be made. At some faults Ink's parser throws, and at a stray `}`
 * or `|` it drops the rest in silence, so such a line is reported and left out of another attempt.
 */
export function parse(ink: Ink, source: readonly string[]): { tree?: Tree; remarks: Remark[] } {
  const lines = [...source];
  const remarks: Remark[] = [];
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { tree, fault } = parseOnce(ink, lines, remarks);
    if (!fault) return { tree, remarks };
    if (!remarks.some(({ isError, line }) => isError && line === fault.line)) remarks.push(fault);
    if (!fault.line || !lines[fault.line - 1]) break;
    lines[fault.line - 1] = '';
  }
  return { remarks };
}

function parseOnce(
  ink: Ink,
  lines: readonly string[],
  remarks: Remark[],
): { tree?: Tree; fault?: Remark } {
  const text = `${lines.join('\n')}\n`;
  const remarksBefore = remarks.length;
  const parser = new ink.InkParser(text, null, (message, type) => {
    remarks.push(remarkOf(message, type));
  });
  const here = (message: string) => ({
    fault: { line: parser.lineIndex + 1, message, isError: true },
  });

  let rulesLeft = SPARE_RULES + RULES_PER_CHARACTER * text.length;
  const beginRule = parser.state.Push;
  Object.assign(parser.state, {
    Push() {
      if (rulesLeft-- === 0) throw new Error('too much work');
      return beginRule();
    },
  });

  try {
    const tree = parser.ParseStory();
    if (parser.remainingString.trim() === '') return { tree };
    return here('Ink cannot read this line; put a backslash before a "}" or "|" that is text');
  } catch (error) {
    if (rulesLeft < 0 || /stack/i.test(String(error))) return here('this is nested too deeply');
    // It stumbles over what it has just reported, often from the next line.
    const fault = remarks.slice(remarksBefore).findLast((remark) => remark.isError);
    return fault ? { fault } : here('Ink cannot read this line');
  }
}
