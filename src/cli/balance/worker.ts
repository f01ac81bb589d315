import { workerData } from 'piscina';
import { run, seatBot, startPlay, verdict } from '../../core/index.ts';
import { onShelf } from '../../shelf/shelf.ts';
import type { Plan, Task } from './plan.ts';
import { type Tally, tallyOfRun } from './tally.ts';

const plan: Plan = workerData;

/** Plays one run, just as `gridwright run` would. */
export default async function playTask({ row, seed }: Task): Promise<Tally> {
  const headless = await onShelf(plan.game)?.headless();
  const pairing = plan.pairings[row];
  const level = plan.levels.find(({ id }) => id === pairing.level);
  const bot = headless?.game.bots.find(({ name }) => name === pairing.bot);
  if (!headless || !level || !bot)
    throw new Error(`Row ${row} of the plan names what is not there.`);

  const play = startPlay(headless.game, level, { mode: pairing.mode, seed, setup: plan.setup });
  const appraise = headless.appraiser?.watch(play);
  run(play.match, { bot: seatBot(play, bot) });
  return tallyOfRun(verdict(play.match.outcome), appraise?.());
}
