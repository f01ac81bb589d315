import type { RemoteOpponent } from 'gridwright/core';
import type { TacticsPlay } from '../game.ts';
import { PLAYER } from '../rules/level.ts';

/** Gives the commands that the player does not: the computer's, and the end of a turn that is spent. */
export class TurnKeeper {
  readonly #play: TacticsPlay;
  readonly #opponent: RemoteOpponent;
  readonly #fail: (error: unknown) => void;
  #asked: { readonly revision: number; move?: () => boolean } | undefined;
  /** After a rewind to a spent turn, ending it at once would undo the rewind. */
  #rewoundTo: number | undefined;

  constructor(play: TacticsPlay, opponent: RemoteOpponent, fail: (error: unknown) => void) {
    this.#play = play;
    this.#opponent = opponent;
    this.#fail = fail;
  }

  get #isSpent(): boolean {
    const { side, units } = this.#play.match.state;
    return side === PLAYER && units.every((unit) => unit.side !== PLAYER || unit.hasActed);
  }

  noteRewind(): void {
    this.#rewoundTo = this.#play.match.revision;
  }

  /** The computer thinks about its next command while its last is being shown. */
  think(onReady: () => void): void {
    const { match } = this.#play;
    if (match.outcome || match.toMove === PLAYER || this.#asked?.revision === match.revision)
      return;
    const asked: { revision: number; move?: () => boolean } = { revision: match.revision };
    this.#asked = asked;
    this.#opponent.think(this.#play).then((move) => {
      asked.move = move;
      onReady();
    }, this.#fail);
  }

  /** Gives the next command, if one is due and ready. Returns whether it did. */
  step(): boolean {
    const { match } = this.#play;
    if (match.outcome) return false;
    if (match.toMove !== PLAYER) return this.#asked?.move?.() ?? false;
    if (!this.#isSpent || this.#rewoundTo === match.revision) return false;
    return match.submit({ type: 'end-turn' }) === undefined;
  }
}
