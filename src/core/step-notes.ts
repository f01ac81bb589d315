/**
 * Notes beside the steps of a match's history, for what lives outside the rules and must rewind
 * with them, such as a story. A note holds until the next one.
 *
 * @example
 * bookmarks.write(match.now.commands, story.bookmark());
 * match.undo();
 * bookmarks.at(match.now.commands);
 */
export class StepNotes<Note> {
  #notes: [commands: number, note: Note][];

  constructor(notes: readonly (readonly [number, Note])[] = []) {
    this.#notes = notes.map(([commands, note]) => [commands, note]);
  }

  /** In order, for a save. */
  get notes(): readonly (readonly [commands: number, note: Note])[] {
    return this.#notes;
  }

  /** Replaces this step's note, and gives up those of later steps. */
  write(commands: number, note: Note): void {
    this.#notes = [...this.#notes.filter(([step]) => step < commands), [commands, note]];
  }

  /** The note that holds after so many commands. */
  at(commands: number): Note | undefined {
    return this.#notes.findLast(([step]) => step <= commands)?.[1];
  }
}
