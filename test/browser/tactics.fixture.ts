import { resumeSave } from 'gridwright/core';
import { expect } from 'vitest';
import { tactics } from '../../src/games/tactics/game.ts';
import { smallTacticsPack } from '../cli/cli.fixture.ts';
import { nextFrames, record, servePack } from './browser.fixture.ts';

export const serveTactics = (changes) => servePack(changes, smallTacticsPack);

/** Waits until the player may give an order, or until something else wants an answer. */
export async function playersTurn(page) {
  await nextFrames(page);
  await page.locator('[data-turn=player] .bar, .ending, .speech').first().waitFor();
}

/** The battle that is saved in the page, alone or in a campaign. */
export async function savedBattle(page, level, mode) {
  const { own } = await page.evaluate(async () => (await fetch('site.json')).json());
  const { save } = (await record(page, [own?.key ?? 'tactics', 'under-way', level, mode])) ?? {};
  return save && resumeSave(tactics, save.battle?.save ?? save, 'save');
}

export function expectLog(page, level = '1', mode = 'normal') {
  return expect.poll(async () =>
    (await savedBattle(page, level, mode))?.match.history().log.map(({ command }) => command),
  );
}
