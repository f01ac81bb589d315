import { expect, it } from 'vitest';
import {
  Actions,
  call,
  during,
  EASE,
  repeat,
  script,
  sequence,
  together,
  tween,
  wait,
} from './actions.ts';

function running(action) {
  const actions = new Actions();
  actions.add(action);
  return actions;
}

it.each([1, 3, 12])('is at the same place after %i frames of one stretch of time', (frames) => {
  const thing = { x: 0, y: 0 };
  const there = together(tween(thing, { x: 10 }, 1), wait(1.5));
  const actions = running(sequence(there, tween(thing, { x: 0, y: 8 }, 2, EASE.linear)));
  for (let frame = 0; frame < frames; frame++) actions.advance(3 / frames);
  expect([thing, actions.isBusy]).toEqual([{ x: 2.5, y: 6 }, true]);
});

it('skips to the end, with every call, also through an endless repeat', () => {
  const thing = { x: 0, calls: 0 };
  const count = call(() => thing.calls++);
  const actions = running(
    sequence(repeat(sequence(wait(1), count), 3), repeat(wait(1)), tween(thing, { x: 4 }, 9)),
  );
  actions.advance(1.5);
  actions.skip();
  expect([thing, actions.isBusy]).toEqual([{ x: 4, calls: 3 }, false]);
});

it("runs a script's own code only when the action before it is done", () => {
  const heard = [];
  const actions = running(
    script(function* () {
      yield during(2, (share) => heard.push(share));
      heard.push('between');
      yield during(1, (share) => heard.push(share));
    }),
  );
  for (const seconds of [1, 1.5, 9]) actions.advance(seconds);
  expect([heard, actions.isBusy]).toEqual([[0.5, 1, 'between', 0.5, 1], false]);
});

it('skips a script that never ends', () => {
  const actions = running(
    script(function* () {
      for (;;) yield wait(1);
    }),
  );
  actions.skip();
  expect(actions.isBusy).toBe(false);
});

it('starts and ends each easing at its ends', () => {
  for (const ease of Object.values(EASE)) {
    expect(ease(0)).toBeCloseTo(0);
    expect(ease(1)).toBe(1);
  }
});

it('says what is wrong with a misused action', () => {
  expect(() => running(tween({ x: 0 }, { z: 1 }, 1))).toThrow('"z" from undefined to 1');
  expect(() => wait(Number.NaN)).toThrow('cannot last NaN seconds');
  expect(() => running(repeat(call(() => {}))).advance(1)).toThrow('Put a wait into it');
});
