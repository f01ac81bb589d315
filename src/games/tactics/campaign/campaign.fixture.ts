import { seatBot } from 'gridwright/core';
import { tactics } from '../game.ts';

/**
 * Takes a campaign on by one step, as a player would: `smart` fights, and `pick` says which of so
 * many options to take.
 */
export function stepperOf(campaign, pick = () => 0) {
  const seats = new WeakMap();
  return function step() {
    const { phase, play, beat, isSpeaking } = campaign;
    if (phase === 'preparing') campaign.begin();
    else if (beat.kind === 'choice') campaign.choose(pick(beat.options.length));
    else if (phase === 'story' || isSpeaking) campaign.next();
    else if (play.match.outcome) campaign.conclude();
    else {
      if (!seats.has(play)) seats.set(play, seatBot(play, tactics.bots[0]));
      play.match.submit(seats.get(play).choose(play.match.state, play.match.toMove));
      campaign.settle();
    }
  };
}

export const recordOf = (campaign) => JSON.parse(JSON.stringify(campaign.record()));
