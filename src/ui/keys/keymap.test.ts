import { expect, it } from 'vitest';
import { bindingsOf, rebind, withUsualKeys } from './keymap.ts';

const keymap = { game: 'one', defaults: { call: ['KeyN'], select: ['Enter', 'Space'] } };

it('gives an action a free key', () => {
  expect(bindingsOf(keymap, rebind(keymap, {}, 'call', 'KeyC'))).toEqual({
    call: ['KeyC'],
    select: ['Enter', 'Space'],
  });
});

it('swaps with the action that had the key', () => {
  expect(bindingsOf(keymap, rebind(keymap, {}, 'call', 'Space'))).toEqual({
    call: ['Space'],
    select: ['Enter', 'KeyN'],
  });
});

it("resets one game's keys and keeps another's", () => {
  const rebound = rebind(keymap, { 'two/jump': ['KeyJ'] }, 'call', 'KeyC');
  expect(withUsualKeys(keymap, rebound)).toEqual({ 'two/jump': ['KeyJ'] });
});
