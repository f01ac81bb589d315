import type { Problems } from '../core/index.ts';
import { Hasher } from '../core/internal.ts';
import type { Pack, PackFile } from '../formats/index.ts';
import { checkLines } from './check-lines.ts';
import { compile } from './compile.ts';
import { type Ink, type InkStory, loadInk } from './ink.ts';
import type { Story, Vocabulary } from './model.ts';
import { gatherSource } from './source.ts';
import { findAll } from './tree.ts';

/**
 * Reads Ink source with the files that it includes, and reports every fault to `problems`. There
 * is no story if any is an error.
 *
 * @example
 * const vocabulary = {
 *   speakers: new Map([['tamsin', ['cross']]]),
 *   directions: { battle: ([id]: readonly string[]) => ({ battle: id }) },
 * };
 * const story = await readStory(pack, pack.require('story.ink'), vocabulary, problems);
 */
export async function readStory<Direction>(
  pack: Pack,
  file: PackFile,
  vocabulary: Vocabulary<Direction>,
  problems: Problems,
): Promise<Story<Direction> | undefined> {
  return readStoryWith(await loadInk(), pack, file, vocabulary, problems);
}

export function readStoryWith<Direction>(
  ink: Ink,
  pack: Pack,
  file: PackFile,
  vocabulary: Vocabulary<Direction>,
  problems: Problems,
): Story<Direction> | undefined {
  const errorsBefore = problems.errors;
  const source = gatherSource(ink, pack, file, problems);
  const { tree, compiled } = compile(ink, source, problems);
  if (!tree) return undefined;
  const { directions, openers } = checkLines(tree, source, vocabulary, problems);
  if (!compiled || problems.errors > errorsBefore) return undefined;

  const namesOf = (type: 'VAR' | 'LIST') => findAll(tree, type).map((node) => node.variableName);
  const variables = namesOf('VAR');
  return {
    file: file.path,
    knots: findAll(tree, 'Knot').flatMap((knot) => (knot.hasParameters ? [] : (knot.name ?? []))),
    variables,
    directions,
    vocabulary,
    program: {
      source,
      fingerprint: fingerprintOf(compiled),
      globals: [...variables, ...namesOf('LIST')],
      openers: new Map([...openers].map(([node, kind]) => [node.runtimeObject, kind])),
      instantiate() {
        // Not by way of JSON, which loses the lines and turns 2.0 into a whole number.
        const lists = compiled.listDefinitions?.lists ?? [];
        const story = new ink.Story(compiled.mainContentContainer, lists);
        story.ResetState();
        return story;
      },
    },
  };
}

function fingerprintOf(compiled: InkStory): string {
  // A comment between two words leaves two spaces, which Ink shows as one.
  return new Hasher().text(String(compiled.ToJson()).replace(/ +/g, ' ')).finish();
}
