import { workerData } from 'piscina';
import { run, seatBot, startPlay, verdict } from '../../core/index.ts';
import { onShelf, type ShelfEntry, toolsOf } from '../../shelf/index.ts';
import { loadProject } from '../project.ts';
import { garbageCollector } from './collector.ts';
import type { Batch, Plan } from './plan.ts';
import { addTallies, NO_RUNS, type Tally, tallyOfRun } from './tally.ts';

const plan: Plan = workerData;
const loading = plan.rulesFile
  ? loadProject(plan.rulesFile).then((game) => ({ game, appraiser: game.appraiser }))
  : fromShelf(onShelf(plan.game));
const tidyUpAfter = garbageCollector();

async function fromShelf(entry: ShelfEntry | undefined) {
  return (
    entry && { game: (await entry.headless()).game, appraiser: (await toolsOf(entry)).appraiser }
  );
}

/** Plays each run just as `gridwright run` would. */
export default async function playBatch({ row, seeds }: Batch): Promise<Tally> {
  const headless = await loading;
  const pairing = plan.pairings[row];
  const level = plan.levels.find(({ id }) => id === pairing.level);
  const bot = headless?.game.bots.find(({ name }) => name === pairing.bot);
  if (!headless || !level || !bot)
    throw new Error(`Row ${row} of the plan names what is not there.`);

  const tally = seeds.reduce((sum, seed) => {
    const play = startPlay(headless.game, level, { mode: pairing.mode, seed, setup: plan.setup });
    const appraise = headless.appraiser?.watch(play);
    run(play.match, { bot: seatBot(play, bot), ticks: headless.appraiser?.mostTicks });
    return addTallies(sum, tallyOfRun(verdict(play.match.outcome), appraise?.()));
  }, NO_RUNS);
  tidyUpAfter(seeds.length);
  return tally;
}
