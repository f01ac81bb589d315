import { startPlay } from 'gridwright/core';
import { expect, it, vi } from 'vitest';
import { storedReplay } from '../../../../test/replays.fixture.ts';
import { towers } from '../game.ts';
import { ReplayedBattle } from './replayed-battle.ts';

// PixiJS reads it as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const level = { id: '1', data: towers.parseData(storedReplay('towers-1-road').data) };

it.each([0, 100])('stops just where a replay does, after a last command at tick %i', (tick) => {
  const play = startPlay(towers, level);
  const { match } = play;
  match.advance(tick);
  match.submit({ type: 'call-wave' });
  const hash = match.hash();
  match.seek(match.start);

  const live = new ReplayedBattle(play);
  expect(live.isOver).toBe(false);
  live.skip(500, Infinity);
  expect([live.isOver, match.hash()]).toEqual([true, hash]);
  expect(match.now).toEqual({ tick, commands: 1 });
});
