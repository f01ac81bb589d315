import { InputError } from '../core/index.ts';
import { randomBelow, seedRandom } from '../math/index.ts';
import { beatOf } from './beat-of.ts';
import { BOOKMARK, type Bookmark, type Stop, type WholeBookmark } from './bookmark.ts';
import { showColons } from './conventions.ts';
import { carryStateOver, loadState, saveState } from './ink-state.ts';
import type { Beat, Story } from './model.ts';
import { Runner } from './runner.ts';
import { plainValueOf, restoreVariables, savedValueOf } from './variables.ts';

const ASIDE_FLOW = 'aside';
const INK_SEEDS = 0x4000_0000;

/**
 * Plays a story beat by beat. Whatever moves it on throws an `InputError` if the story fails
 * there, and leaves the player where it was.
 *
 * @example
 * const player = StoryPlayer.start(story, seed);
 * for (let beat = player.beat; beat.kind !== 'end'; beat = player.beat) {
 *   if (beat.kind === 'choice') player.choose(0);
 *   else player.next();
 * }
 */
export class StoryPlayer<Direction> {
  readonly #story: Story<Direction>;
  #runner: Runner;
  #scenes: string[] = [];
  #main: Stop = { output: { kind: 'end' }, steps: 0 };
  #mainBeat: Beat<Direction> = { kind: 'end' };
  #aside: { readonly stop: Stop; readonly beat: Beat<Direction> } | undefined;
  #wasRestarted = false;
  #bookmark: (WholeBookmark & Bookmark) | undefined;

  private constructor(story: Story<Direction>) {
    this.#story = story;
    this.#runner = new Runner(story.program);
  }

  /** From the top. The same seed and the same moves give the same story. */
  static start<Direction>(story: Story<Direction>, seed: number): StoryPlayer<Direction> {
    const player = new StoryPlayer(story);
    // Ink's generator gives near seeds related rolls.
    player.#runner.ink.state.storySeed = randomBelow(seedRandom(seed), INK_SEEDS);
    player.#runMain();
    return player;
  }

  /** From a bookmark, or from the start of its scene if the story has been edited since. */
  static resume<Direction>(story: Story<Direction>, bookmark: Bookmark): StoryPlayer<Direction> {
    const player = new StoryPlayer(story);
    try {
      // One that is part of a game's state has not been through `parseBookmark`.
      const whole = BOOKMARK.read(bookmark);
      if (whole.fingerprint === story.program.fingerprint) player.#open(whole);
      else player.#restart(whole);
    } catch (error) {
      if (error instanceof InputError || !(error instanceof Error)) throw error;
      throw InputError.at(story, `the saved place in this story is damaged: ${error.message}`);
    }
    return player;
  }

  /** What is to be shown or done now. */
  get beat(): Beat<Direction> {
    return this.#aside?.beat ?? this.#mainBeat;
  }

  get isInterrupted(): boolean {
    return this.#aside !== undefined;
  }

  /** The knot that the main flow is in, or '' above the first. A tunnel is part of its caller. */
  get scene(): string {
    return this.#scenes.at(-1) ?? '';
  }

  /** Whether `resume` found the story edited, and began the scene again. */
  get wasRestarted(): boolean {
    return this.#wasRestarted;
  }

  /** Goes on after a line or a direction. At the end it does nothing. */
  next(): void {
    if (this.beat.kind === 'choice') throw new Error('The story waits for a choice.');
    if (this.beat.kind !== 'end') this.#attempt(() => this.#runOn());
  }

  choose(index: number): void {
    const { beat } = this;
    if (beat.kind !== 'choice' || beat.options[index] === undefined) {
      throw new RangeError(`The story offers no option ${index}.`);
    }
    this.#attempt(() => {
      this.#runner.ink.ChooseChoiceIndex(index);
      this.#runOn();
    });
  }

  /** Plays one of the story's `knots` as an aside, and then comes back to the current beat. */
  interrupt(knot: string): void {
    if (this.#aside) throw new Error('An aside cannot be interrupted.');
    if (!this.#story.knots.includes(knot)) throw new RangeError(`The story has no knot "${knot}".`);
    this.#attempt(() => {
      this.#runner.ink.SwitchFlow(ASIDE_FLOW);
      this.#enter(knot);
      this.#runAside(0);
    });
  }

  /** The value of a VAR, if the story declares it. A list is given as text. */
  get(variable: string): boolean | number | string | undefined {
    if (!this.#story.variables.includes(variable)) return undefined;
    const value = plainValueOf(this.#runner.ink, variable);
    return typeof value === 'string' ? showColons(value) : value;
  }

  /** Does nothing if the story does not declare the VAR. */
  set(variable: string, value: boolean | number | string): void {
    if (!this.#story.variables.includes(variable)) return;
    this.#runner.ink.variablesState.$(variable, value);
    this.#bookmark = undefined;
  }

  /** Resuming from it gives the same beat and the same future. Do not change it. */
  bookmark(): Bookmark {
    return this.#mark();
  }

  #mark(): WholeBookmark & Bookmark {
    const { ink } = this.#runner;
    const { fingerprint, globals } = this.#story.program;
    this.#bookmark ??= BOOKMARK.stamp({
      fingerprint,
      scenes: this.#scenes,
      variables: globals.map((name) => [name, savedValueOf(ink, name)]),
      state: saveState(ink),
      main: this.#main,
      ...(this.#aside && { aside: this.#aside.stop }),
    });
    return this.#bookmark;
  }

  #attempt(move: () => void): void {
    const before = this.#mark();
    this.#bookmark = undefined;
    try {
      move();
    } catch (error) {
      this.#runner = new Runner(this.#story.program);
      this.#open(before);
      throw error;
    }
  }

  #open({ state, variables, scenes, main, aside }: WholeBookmark): void {
    loadState(this.#runner.ink, state);
    restoreVariables(this.#runner.ink, variables);
    this.#scenes = scenes;
    this.#main = main;
    this.#mainBeat = beatOf(main.output, this.#story);
    this.#aside = aside && { stop: aside, beat: beatOf(aside.output, this.#story) };
  }

  #restart({ state, variables, scenes }: WholeBookmark): void {
    const last = scenes.findLastIndex((scene) => this.#story.knots.includes(scene));
    this.#scenes = scenes.slice(0, last + 1);
    this.#wasRestarted = true;
    carryStateOver(this.#runner.ink, state, this.scene);
    restoreVariables(this.#runner.ink, variables);
    if (this.scene !== '') this.#enter(this.scene);
    this.#runMain();
  }

  #enter(knot: string): void {
    // Ink counts this as a turn, which only a player's choice should be.
    this.#runner.ink.state.currentTurnIndex--;
    this.#runner.ink.ChoosePathString(knot);
  }

  #runOn(): void {
    if (this.#aside) this.#runAside(this.#aside.stop.steps);
    else this.#runMain();
  }

  #runMain(): void {
    this.#main = this.#runner.run(this.#main.steps, false);
    this.#mainBeat = beatOf(this.#main.output, this.#story);
    const scene = this.#runner.scene ?? this.scene;
    this.#scenes = [...this.#scenes.filter((other) => other !== scene), scene];
  }

  #runAside(steps: number): void {
    const stop = this.#runner.run(steps, true);
    const isOver = stop.output.kind === 'end';
    this.#aside = isOver ? undefined : { stop, beat: beatOf(stop.output, this.#story) };
    if (isOver) this.#runner.ink.RemoveFlow(ASIDE_FLOW);
  }
}
