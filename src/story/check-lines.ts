import type { FilePlace, Problems } from '../core/index.ts';
import { BadValue, foldName, quote, unknownWord } from '../formats/index.ts';
import { DIRECTION_MARK, directionIn, NAME, type Speech, speechIn } from './conventions.ts';
import { walkLines } from './line-walk.ts';
import type { Story, Vocabulary } from './model.ts';
import type { Source } from './source.ts';
import { as, findAll, knotOf, lineOf, type Node, type Tree } from './tree.ts';

const JOINED = {
  speaker:
    'the speaker here is put together while playing, so it cannot be checked; write each whole ' +
    'line inside the condition, or "\\:" for the colon if this is narration',
  direction:
    'this direction is put together while playing, so it cannot be checked; write each whole ' +
    'direction inside the condition',
};
const MARK_AND_VERB = />>>\s*(\S+)/;
const WRONG_MARK = /^>+\s*(\S+)/;
const WRONG_COLON = new RegExp(`^(${NAME})\\s*(?:\\([^()]*\\)\\s*)?[:：]`, 'u');

/** Checks each speech and direction in the source, and finds the texts that start them. */
export function checkLines<Direction>(
  tree: Tree,
  source: Source,
  vocabulary: Vocabulary<Direction>,
  problems: Problems,
) {
  const directions: Story<Direction>['directions'][number][] = [];
  const openers = new Map<Node, 'speech' | 'direction'>();
  const placeOf = (node: Node) => source.placeOf(lineOf(node));
  const hasVerb = (pattern: RegExp, text: string) =>
    Object.hasOwn(vocabulary.directions, foldName(pattern.exec(text)?.[1] ?? ''));

  const directionTexts = new Map<Node, string>();
  const joinedLines = new Set<number | undefined>();
  function checkInner(node: Node, text: string): void {
    if (!hasVerb(MARK_AND_VERB, text)) return;
    problems.error(placeOf(node), 'this direction would be shown as text; give it its own line');
  }

  walkLines(tree, {
    first(node) {
      const line = node.text.trimStart();
      const speech = speechIn(line);
      if (line.startsWith(DIRECTION_MARK)) {
        directionTexts.set(node, line);
        return;
      }
      checkInner(node, line);
      if (speech) {
        openers.set(node, 'speech');
        checkSpeech(speech, placeOf(node), vocabulary, problems);
      } else if (hasVerb(WRONG_MARK, line)) {
        problems.warn(
          placeOf(node),
          `this is narration; a direction starts with ${DIRECTION_MARK}`,
        );
      } else if (vocabulary.speakers.has(foldName(WRONG_COLON.exec(line)?.[1] ?? ''))) {
        const form = 'a colon right after the speaker, then a space and the words';
        problems.warn(placeOf(node), `this is narration; a speech has ${form}`);
      }
    },
    later: (node) => checkInner(node, node.text),
    joins(node, what) {
      if (what === 'direction') joinedLines.add(lineOf(node));
      problems.error(placeOf(node), JOINED[what]);
    },
  });

  for (const [node, line] of directionTexts) {
    // Its verb would only add that words are missing.
    if (joinedLines.has(lineOf(node))) continue;
    const place = placeOf(node);
    try {
      const direction = directionIn(line, vocabulary, place);
      directions.push({ direction, place, knot: knotOf(node) });
      openers.set(node, 'direction');
    } catch (error) {
      if (error instanceof BadValue) problems.error(place, error.message);
      else problems.keep(error);
    }
  }
  for (const string of findAll(tree, 'String')) {
    if (as(string.content[0], 'Text')?.text.trimStart().startsWith(DIRECTION_MARK)) {
      problems.error(placeOf(string), JOINED.direction);
    }
  }
  return { directions, openers };
}

function checkSpeech(
  { speaker, mood }: Speech,
  place: FilePlace,
  { speakers }: Vocabulary<unknown>,
  problems: Problems,
): void {
  const moods = speakers.get(foldName(speaker));
  if (!moods) {
    const fault = unknownWord(speaker, 'a speaker', speakers.keys()).replace(/(?<!\?)$/, '.');
    problems.error(place, `${fault} For narration, put a backslash before the colon: "\\:"`);
  } else if (mood !== undefined && !moods.includes(foldName(mood))) {
    problems.error(place, unknownWord(mood, `a mood of ${quote(speaker)}`, moods));
  }
}
