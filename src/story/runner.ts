import type { Container } from 'inkjs/engine/Container';
import { InputError } from '../core/index.ts';
import { quote } from '../formats/index.ts';
import type { Output, Stop } from './bookmark.ts';
import { excessOf, STEPS_PER_DIRECTION } from './bounds.ts';
import { INK_ERROR, type InkObject, type InkStory } from './ink.ts';
import type { Program } from './program.ts';

const RUNTIME_PREFIX = /^RUNTIME ERROR: (?:'[^']*' line \d+: |\(.*?\): )?/;

/**
 * Runs Ink from one beat to the next, within bounds. Ink reads on past each line in search of
 * glue, and keeps what it did there if it meets a choice or the end. Here it never keeps that, and
 * never reads past a direction, so that what the game sets in the meantime is seen.
 */
export class Runner {
  readonly ink: InkStory;
  readonly #program: Program;
  #steps = 0;
  #errors: string[] = [];
  #isAtDirection = false;
  /** What ran last, and the same outside of all tunnels, functions and threads. */
  #lastRun: InkObject | null = null;
  #lastOutermost: InkObject | null = null;

  constructor(program: Program) {
    const ink = program.instantiate();
    this.ink = ink;
    this.#program = program;
    ink.onError = (message, type) => {
      if (type === INK_ERROR) this.#errors.push(message.replace(RUNTIME_PREFIX, ''));
    };
    const step = ink.ContinueSingleStep.bind(ink);
    ink.ContinueSingleStep = () => this.#step(step);
    const keepLookAhead = ink.DiscardSnapshot.bind(ink);
    ink.DiscardSnapshot = () => {
      if (ink.canContinue || !ink.state.outputStreamEndsInNewline) keepLookAhead();
    };
  }

  /** The outermost knot that the last run stopped in, unless it had nothing to run. */
  get scene(): string | undefined {
    const outermost = this.#outermost() ?? this.#lastOutermost;
    return outermost ? knotOf(outermost) : undefined;
  }

  /**
   * Runs to the next beat. After an `InputError` this runner is of no more use.
   *
   * @param steps the work done since the last line or choice.
   */
  run(steps: number, mayRunOut: boolean): Stop {
    this.#steps = steps;
    this.#lastOutermost = null;
    try {
      const output = this.#nextOutput(mayRunOut);
      return { output, steps: output.kind === 'direction' ? this.#steps + STEPS_PER_DIRECTION : 0 };
    } catch (error) {
      // inkjs throws plain errors at much that an author can write.
      const place = this.#program.source.placeOf(this.#lastRun?.debugMetadata?.startLineNumber);
      const knot = knotOf(this.#lastRun);
      const where = knot === '' ? 'above the first knot' : `in the knot ${quote(knot)}`;
      throw InputError.at(place, `${where}: ${error instanceof Error ? error.message : error}`);
    }
  }

  #nextOutput(mayRunOut: boolean): Output {
    const { ink } = this;
    while (ink.canContinue) {
      this.#isAtDirection = false;
      const text = ink.Continue()?.trim();
      // Left there, it would be in each bookmark twice.
      ink.state.ResetOutput();
      const [error] = this.#errors.splice(0);
      if (error && !(mayRunOut && error.startsWith('ran out of content'))) throw new Error(error);
      if (text) return { kind: this.#isAtDirection ? 'direction' : 'line', text };
    }
    const options = ink.currentChoices.map((choice) => choice.text);
    return options.length > 0 ? { kind: 'choice', options } : { kind: 'end' };
  }

  /** Takes one step, and tells whether the line is complete. */
  #step(step: () => boolean): boolean {
    const { state } = this.ink;
    const next = firstIn(state.currentPointer.Resolve());
    this.#lastRun = next ?? this.#lastRun;
    this.#lastOutermost = this.#outermost() ?? this.#lastOutermost;
    const excess = excessOf(this.ink, ++this.#steps);
    if (excess) throw new Error(excess);

    const opener = next && this.#program.openers.get(next);
    if (!opener || state.inStringEvaluation) return step();
    // Ink would run `* Yes -> camp` into the first line of the camp.
    if (state.currentText?.trim()) return true;
    // If this ends a blank line, Ink takes the step back.
    if (step()) return true;
    this.#isAtDirection = opener === 'direction';
    return this.#isAtDirection;
  }

  #outermost(): InkObject | null {
    return this.ink.state.callStack._threads[0].callstack[0].currentPointer.container;
  }
}

/** What runs first when play enters this. */
function firstIn(object: InkObject | null): InkObject | null {
  const first = (object as Partial<Container> | null)?.content?.[0];
  return first ? firstIn(first) : object;
}

function knotOf(object: InkObject | null): string {
  if (object?.parent?.parent) return knotOf(object.parent);
  return (object as Partial<Container> | null)?.name ?? '';
}
