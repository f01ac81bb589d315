import { LiveBattle } from './live-battle.ts';

/** A battle that plays the commands ahead of its playhead, takes no others, and stops where they do. */
export class ReplayedBattle extends LiveBattle {
  override readonly takesOrders = false;

  override get isOver(): boolean {
    return !this.rewinder.isBehind;
  }

  protected override step(): void {
    const { match } = this.play;
    // A tick after the last commands would be one that was never played.
    if (match.tick < match.end.tick) match.advance();
    else while (match.redo());
  }
}
