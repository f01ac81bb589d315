import { DIRECTION_MARK, NAME, speechIn } from './conventions.ts';
import { as, type Node, type Nodes } from './tree.ts';

/** What a walk finds. Each text is met once, however many ways lead to it. */
export interface LineVisitor {
  /** A text that is, or may be, the first of its line. */
  first(text: Nodes['Text']): void;
  /** A text that follows something, or may, or that is shown as an option. */
  later(text: Nodes['Text']): void;
  /** The node adds to a direction, or completes a speaker that something else began. */
  joins(node: Node, what: 'speaker' | 'direction'): void;
}

/**
 * How the line may have begun: with nothing, with a direction, so that it is settled, or with part
 * of a speaker. That part has `x` for each word, which keeps the beginnings few.
 */
type Beginnings = ReadonlySet<string>;

const NOTHING = '';
const SETTLED = '.';
const FRESH: Beginnings = new Set([NOTHING]);
const PART_OF_SPEAKER = new RegExp(`^${NAME}(?: |:| ?\\([^()]*(?:\\):?)?)?$`, 'u');
/** inkjs's `SequenceType.Once`. */
const ONCE = 8;

/** Follows each line of output through all branches, whether play can take them or not. */
export function walkLines(tree: Node, visitor: LineVisitor): void {
  let isInTag = false;
  let isInOption = false;

  function extend(node: Node, piece: string, before: Beginnings): Beginnings {
    const after = [...before].map((beginning) => {
      const line = (beginning + piece).replace(/\s+/g, ' ').trimStart();
      if (beginning === DIRECTION_MARK) {
        if (piece.trim() === '') return beginning;
        visitor.joins(node, 'direction');
        return SETTLED;
      }
      if (line === NOTHING) return NOTHING;
      if (line.startsWith(DIRECTION_MARK)) return isInOption ? SETTLED : DIRECTION_MARK;
      if (beginning !== NOTHING && speechIn(line)) visitor.joins(node, 'speaker');
      return PART_OF_SPEAKER.test(line) ? line.replace(/^[^ :(]+|(?<=\()[^)]*/g, 'x') : SETTLED;
    });
    return new Set(after);
  }

  function walkText(node: Nodes['Text'], before: Beginnings): Beginnings {
    if (node.text === '\n') return FRESH;
    const isOffered = isInOption && node.text.includes(DIRECTION_MARK);
    if (before.has(NOTHING) && !isOffered) visitor.first(node);
    const follows = [...before].some((it) => it !== NOTHING && it !== DIRECTION_MARK);
    if (follows || isOffered) visitor.later(node);
    return extend(node, node.text, before);
  }

  function walkChoice({ startContent, choiceOnlyContent, innerContent }: Nodes['Choice']) {
    isInOption = true;
    const started = startContent ? walk(startContent, FRESH) : FRESH;
    if (choiceOnlyContent) walk(choiceOnlyContent, new Set([SETTLED]));
    isInOption = false;
    return walk(innerContent, started);
  }

  function walk(node: Node, before: Beginnings): Beginnings {
    const [tag, text, choice] = [as(node, 'Tag'), as(node, 'Text'), as(node, 'Choice')];
    const [conditional, sequence] = [as(node, 'Conditional'), as(node, 'Sequence')];
    if (tag) isInTag = tag.isStart;
    if (text) return isInTag && text.text !== '\n' ? before : walkText(text, before);
    if (choice) return walkChoice(choice);
    if (conditional) {
      const { branches } = conditional;
      const ends = branches.map((branch) => walk(branch, branch.isInline ? before : FRESH));
      return union(branches.at(-1)?.isElse ? ends : [before, ...ends]);
    }
    if (sequence) {
      const ends = sequence.sequenceElements.map((element) => walk(element, before));
      return union(sequence.sequenceType & ONCE ? [before, ...ends] : ends);
    }
    if ('outputWhenComplete' in node) {
      return node.outputWhenComplete && !isInTag ? extend(node, 'x', before) : before;
    }
    if (node.typeName === 'Glue') return new Set([...before].map((it) => it || SETTLED));
    if (['Divert', 'TunnelOnwards', 'Gather'].includes(node.typeName)) return FRESH;
    return node.content.reduce((beginnings, child) => walk(child, beginnings), before);
  }

  walk(tree, FRESH);
}

function union(sets: readonly Beginnings[]): Beginnings {
  return new Set(sets.flatMap((set) => [...set]));
}
