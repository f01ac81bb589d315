import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readMml } from '../formats/mml.ts';
import { FakeAudioContext } from './fake-audio.fixture.ts';
import { Mixer } from './index.ts';

const newSound = () => ({ layers: [{ wave: 'sine', pitch: 440 }], volume: 0.5, vary: 1 });
const tuneOf = (text) => readMml({ path: 'a.mml', bytes: new TextEncoder().encode(text) });
const beep = newSound();
/** Notes at 0 and 1 seconds of 3. */
const tune = tuneOf('t60 c d r');

let mixer;
let contexts;
let context;

beforeEach(() => {
  contexts = [];
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  vi.stubGlobal(
    'AudioContext',
    class extends FakeAudioContext {
      constructor() {
        super();
        context = this;
        contexts.push(this);
      }
    },
  );
  mixer = new Mixer();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const gesture = (type = 'pointerdown') => window.dispatchEvent(new Event(type));
const nextFrame = () => vi.advanceTimersByTime(16);
const startTimes = () =>
  context.started.map(({ when }) => (when - context.started[0].when).toFixed(3));

function pass(seconds) {
  for (let tenth = 0; tenth < seconds * 10; tenth++) {
    context.currentTime += 0.1;
    vi.advanceTimersByTime(100);
  }
}

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

describe('the device', () => {
  test.each(['pointerdown', 'pointerup', 'click', 'keydown'])('opens once, on %s', (type) => {
    mixer.play(beep);
    expect(contexts).toHaveLength(0);
    gesture(type);
    gesture(type);
    expect(contexts).toMatchObject([{ state: 'running', started: [] }]);
  });

  test('waits for an event that the browser counts as a gesture', () => {
    navigator.userActivation = { hasBeenActive: false };
    gesture();
    expect(contexts).toHaveLength(0);
  });

  test('may be missing', () => {
    vi.stubGlobal('AudioContext', undefined);
    gesture();
    mixer.setVolumes({ music: 1, effects: 1 });
    mixer.play(beep);
    mixer.playTune(tune, { loop: true });
    setHidden(true);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('rests while the tab is hidden, and keeps no effects for later', () => {
    gesture();
    setHidden(true);
    mixer.play(beep);
    expect(context.state).toBe('suspended');
    setHidden(false);
    expect(context).toMatchObject({ state: 'running', started: [] });
  });

  test('is silent after an interruption, until the next gesture', () => {
    gesture();
    pass(1);
    context.state = 'interrupted';
    mixer.play(beep);
    gesture();
    expect(context).toMatchObject({ state: 'running', started: [] });
  });

  test('is given back by close, with no timer or listener left', () => {
    gesture();
    mixer.playTune(tune, { loop: true });
    mixer.close();
    pass(1);
    gesture();
    expect(contexts).toMatchObject([{ state: 'closed' }]);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('effects', () => {
  beforeEach(() => void gesture());

  test('play at their volume and side, and leave the graph when they end', () => {
    mixer.play(undefined);
    mixer.play(beep, { volume: 0.5, pan: -3 });
    const [source] = context.started;
    expect([context.started.length, source.loudness, source.side]).toEqual([1, 0.25, -1]);
    source.end();
    expect(source.isConnected).toBe(false);
  });

  test('take a pan that is not a number as the middle', () => {
    mixer.play(beep, { pan: Number.NaN });
    expect(context.started[0].side).toBe(0);
  });

  test('start once a frame, from one buffer, within `vary` of their pitch', () => {
    vi.spyOn(Math, 'random').mockReturnValueOnce(0).mockReturnValueOnce(1);
    for (const _ of [1, 2]) {
      mixer.play(beep);
      mixer.play(beep);
      nextFrame();
    }
    const [first, second] = context.started;
    const semitones = context.started.map((source) => 12 * Math.log2(source.playbackRate.value));
    expect(semitones).toEqual([expect.closeTo(-1), expect.closeTo(1)]);
    expect(second.buffer).toBe(first.buffer);
  });

  test('are capped at 4 of a kind and 32 in all, until one ends', () => {
    for (let frame = 0; frame < 10; frame++) {
      mixer.play(beep);
      nextFrame();
    }
    expect(context.started).toHaveLength(4);
    for (let other = 0; other < 50; other++) mixer.play(newSound());
    expect(context.started).toHaveLength(32);
    context.started[0].end();
    mixer.play(beep);
    expect(context.started).toHaveLength(33);
  });
});

describe('tunes', () => {
  test('one asked for before the first gesture starts with it, unless it was stopped', () => {
    mixer.playTune(tune, { loop: false });
    gesture();
    expect(context.started).toHaveLength(1);

    mixer = new Mixer();
    mixer.playTune(tune, { loop: false });
    mixer.stopMusic();
    gesture();
    expect(contexts[1].started).toHaveLength(0);
  });

  test('play once and leave no timer', () => {
    gesture();
    mixer.playTune(tune, { loop: false });
    pass(10);
    expect(startTimes()).toEqual(['0.000', '1.000']);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('loop in time, and play on when asked for again', () => {
    gesture();
    mixer.playTune(tune, { loop: true });
    pass(2);
    mixer.playTune(tune, { loop: true });
    pass(3.5);
    expect(startTimes()).toEqual(['0.000', '1.000', '3.000', '4.000', '6.000']);
  });

  test('start in time, however long their first notes take to make', () => {
    gesture();
    const { createBuffer } = context;
    context.createBuffer = (...size) => {
      context.currentTime += 0.5;
      return createBuffer(...size);
    };
    mixer.playTune(tune, { loop: false });
    expect(context.started[0].when).toBeGreaterThan(context.currentTime);
  });

  test('do not race to catch up after a stall', () => {
    gesture();
    mixer.playTune(tune, { loop: true });
    context.currentTime += 29.5;
    pass(0.2);
    expect(startTimes()).toEqual(['0.000', '30.000']);
  });

  test('the one before fades and leaves the graph', () => {
    gesture();
    mixer.playTune(tune, { loop: true });
    mixer.playTune(tuneOf('e'), { loop: false });
    const [before, after] = context.started;
    expect([before.loudness, before.isConnected]).toEqual([0, true]);
    pass(5);
    expect([before.isConnected, after.isConnected]).toEqual([false, true]);
    expect(context.started).toHaveLength(2);
  });
});

test('music and effects each follow their own volume, set before or after the gesture', () => {
  mixer.setVolumes({ music: 1, effects: 0.5 });
  gesture();
  mixer.play(beep);
  mixer.playTune(tune, { loop: false });
  const [effect, note] = context.started;
  const fullNote = note.loudness;
  expect(effect.loudness).toBe(0.125);
  mixer.setVolumes({ music: 0.5, effects: 7 });
  expect([effect.loudness, note.loudness / fullNote]).toEqual([0.5, 0.25]);
});

describe('keeping time', () => {
  test('starts a second before where the game is, follows the audio clock, and stops with the game', () => {
    expect(mixer.keepTime(tune, undefined)).toBeUndefined();
    gesture();
    context.outputLatency = 0.05;
    expect(mixer.keepTime(tune, 1.5)).toBeCloseTo(0.35);
    pass(0.5);
    expect(mixer.keepTime(tune, 1.5)).toBeCloseTo(0.85);
    expect(context.started.map(({ when }) => when.toFixed(2))).toEqual(['0.60']);
    expect(mixer.keepTime(tune, 2.9)).toBeCloseTo(1.75);
    mixer.keepTime(tune, undefined);
    pass(2);
    expect(context.started[0].isConnected).toBe(false);
  });

  test('has no time without a device, and leaves another tune alone', () => {
    expect(mixer.keepTime(tune, 0)).toBeUndefined();
    gesture();
    mixer.playTune(tuneOf('t60 e1'));
    mixer.keepTime(tune, undefined);
    pass(2);
    expect(context.started.at(-1).isConnected).toBe(true);
  });
});
