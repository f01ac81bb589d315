import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readMml } from '../formats/mml.ts';
import { FakeAudio, FakeAudioContext } from './fake-audio.fixture.ts';
import { Mixer, Playlist } from './index.ts';

const tuneOf = (text) => readMml({ path: 'a.mml', bytes: new TextEncoder().encode(text) });
const filesOf = (...names) => names.map((name) => new File([], name));
const turns = (list, count) => Array.from({ length: count }, () => list.next());

describe('the order', () => {
  test('is that of the names, with numbers counted, round and round', () => {
    const names = ['set-10', 'settle', 'set-2', 'title', 'set', 'set-1-a'];
    const list = Playlist.named('set', new Map(names.map((name) => [name, name])));
    expect(turns(list, 6)).toEqual(['set', 'set-1-a', 'set-2', 'set-10', 'set', 'set-1-a']);
  });

  test('keeps a folder’s albums together', () => {
    const files = ['b/1.ogg', 'a/2.ogg', 'a/1.ogg'].map((path) =>
      Object.assign(new File([], path.slice(2)), { webkitRelativePath: path }),
    );
    const paths = turns(Playlist.ofFiles(files, vi.fn()), 3).map((f) => f.webkitRelativePath);
    expect(paths).toEqual(['a/1.ogg', 'a/2.ogg', 'b/1.ogg']);
  });

  test('loses no track after one that is skipped', () => {
    const onSkip = vi.fn();
    const list = Playlist.ofFiles(filesOf('a', 'b', 'c'), onSkip);
    const [, second] = turns(list, 2);
    list.skip(second);
    list.skip(second);
    expect(turns(list, 3).map(({ name }) => name)).toEqual(['c', 'a', 'c']);
    expect(onSkip).toHaveBeenCalledTimes(1);
  });
});

describe('playing a list', () => {
  let mixer;
  let context;
  let audios;

  beforeEach(() => {
    audios = [];
    vi.useFakeTimers();
    vi.stubGlobal('window', new EventTarget());
    vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
    vi.stubGlobal('navigator', {});
    vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => file.name);
    vi.spyOn(URL, 'revokeObjectURL');
    vi.stubGlobal(
      'Audio',
      class extends FakeAudio {
        constructor(src) {
          super(src);
          audios.push(this);
        }
      },
    );
    vi.stubGlobal(
      'AudioContext',
      class extends FakeAudioContext {
        constructor() {
          super();
          context = this;
        }
      },
    );
    mixer = new Mixer();
    window.dispatchEvent(new Event('click'));
  });

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });

  function pass(seconds) {
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      context.currentTime += 0.1;
      vi.advanceTimersByTime(100);
    }
  }

  const listOf = (...texts) =>
    Playlist.named('set', new Map(texts.map((text, at) => [`set-${at}`, tuneOf(text)])));
  const startTimes = () => context.started.map(({ when }) => Math.round(when));
  const fail = (audio) => audio.dispatchEvent(new Event('error'));

  test('starts each tune two seconds before the last one ends, and fades that one out', () => {
    // Twelve seconds with a note at 0 and 11, and eight with a note at 0.
    mixer.playTracks(listOf('t60 c r1 r1 r2 d', 't60 e1 r1'));
    pass(11);
    const [, rising, falling] = context.started;
    expect([rising.loudness > 0, falling.loudness, falling.isConnected]).toEqual([true, 0, true]);
    pass(7);
    expect(falling.isConnected).toBe(false);
    expect(startTimes()).toEqual([0, 10, 11, 16]);
  });

  test('loops a single tune without an overlap', () => {
    mixer.playTracks(listOf('t60 c1 r1'));
    pass(17);
    expect(startTimes()).toEqual([0, 8, 16]);
  });

  test('plays on if it is asked for again, and stands still with the audio clock', () => {
    const list = listOf('t60 c1 r1', 't60 e1 r1');
    mixer.playTracks(list);
    mixer.playTracks(list);
    vi.advanceTimersByTime(60_000);
    expect(startTimes()).toEqual([0]);
  });

  test('goes from file to file, and gives each back', () => {
    mixer.playTracks(Playlist.ofFiles(filesOf('b.ogg', 'a.ogg'), vi.fn()));
    pass(5);
    Object.assign(audios[0], { duration: 60, currentTime: 57 });
    pass(1);
    expect(audios.map(({ src }) => src)).toEqual(['a.ogg']);
    audios[0].currentTime = 58.5;
    pass(1);
    expect(audios.map(({ paused }) => paused)).toEqual([false, false]);
    mixer.stopMusic();
    pass(5);
    expect(audios.map(({ paused }) => paused)).toEqual([true, true]);
    expect(URL.revokeObjectURL.mock.calls.flat().sort()).toEqual(['a.ogg', 'b.ogg']);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('skips the files that fail, and rests when none is left', () => {
    const skipped = [];
    mixer.playTracks(Playlist.ofFiles(filesOf('a', 'b'), ({ name }) => skipped.push(name)));
    fail(audios[0]);
    fail(audios[1]);
    pass(1);
    expect([skipped, audios.length, vi.getTimerCount()]).toEqual([['a', 'b'], 2, 0]);
  });

  test('starts no file once whoever heard of a skip has put on other music', () => {
    mixer.playTracks(Playlist.ofFiles(filesOf('a', 'b'), () => mixer.playTracks(listOf('c'))));
    fail(audios[0]);
    expect(audios).toHaveLength(1);
    expect(context.started.length).toBeGreaterThan(0);
  });

  test('pauses a file while the tab is hidden', () => {
    mixer.playTracks(Playlist.ofFiles(filesOf('a'), vi.fn()));
    const pausedWhen = (hidden) => {
      Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
      return audios[0].paused;
    };
    expect([pausedWhen(true), pausedWhen(false)]).toEqual([true, false]);
  });
});
