import { signal } from '@preact/signals';
import { LiveBattle } from './live-battle.ts';

/** A battle that plays the commands ahead of its playhead, takes no others, and stops where they do. */
export class ReplayedBattle extends LiveBattle {
  override readonly takesOrders = false;
  /** How much of it has been shown, in hundredths, so that the bar seldom renders. */
  readonly share = signal(0);
  protected override readonly speeds = [1, 2, 4, 8];

  override get isOver(): boolean {
    const { now, end } = this.play.match;
    return now.tick === end.tick && now.commands === end.commands;
  }

  protected override step(): void {
    const { match } = this.play;
    const { tick } = match.end;
    // A tick after the last commands would be one that was never played.
    if (match.tick < tick) match.advance();
    else while (match.redo());
    this.share.value = Math.floor((100 * (match.tick + 1)) / (tick + 1)) / 100;
  }
}
