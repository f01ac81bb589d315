import { run, seatBot, startPlay, verdict } from 'gridwright/core';
import { describe, expect, it } from 'vitest';
import { stepperOf } from '../../src/games/tactics/campaign/campaign.fixture.ts';
import { Campaign } from '../../src/games/tactics/campaign/campaign.ts';
import { tactics } from '../../src/games/tactics/game.ts';
import { botNamed, DEEP, PLAIN, winsOf } from '../../src/games/tactics/rules/armies.fixture.ts';
import { shippedPack } from '../../src/games/tactics/rules/battle.fixture.ts';

const pack = await shippedPack();
const SEEDS = Array.from({ length: 20 }, (_, index) => 101 + index);

describe.each(pack.levels)('battle $id', (level) => {
  const flags = level.data.placements.flatMap(({ condition }) => condition?.flag ?? []);
  const setups = flags.length > 0 ? [{ flags: [] }, { flags }] : [{}];

  it.each(tactics.modes)('on %s is won by smart on most seeds, and by idle on none', (mode) => {
    for (const setup of setups) {
      const [smart, idle] = ['smart', 'idle'].map(
        (name) =>
          SEEDS.filter((seed) => {
            const play = startPlay(tactics, level, { mode, seed, setup });
            run(play.match, { bot: seatBot(play, botNamed(name)) });
            return verdict(play.match.outcome) === 'won';
          }).length,
      );
      expect(smart).toBeGreaterThanOrEqual(0.6 * SEEDS.length);
      expect(idle).toBe(0);
    }
  });
});

it.each([
  ['hard', 'normal'],
  ['normal', 'easy'],
])('has %s beat %s in most mirrored battles', async (stronger, weaker) => {
  for (const files of [DEEP, PLAIN])
    expect(await winsOf(stronger, weaker, 200, { files })).toBeGreaterThan(100);
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'has campaign %i reach its end with a party carried over',
  (seed) => {
    const campaign = Campaign.start(pack, { strength: 'normal', isClassic: seed % 2 === 0, seed });
    let choices = 0;
    const step = stepperOf(campaign, (options) => (seed >> choices++) % options);
    for (let steps = 0; steps < 50_000 && campaign.phase !== 'ended'; steps++) step();
    expect(campaign.phase).toBe('ended');
  },
);
