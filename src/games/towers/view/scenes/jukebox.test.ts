import { expect, test } from 'vitest';
import { Jukebox } from './jukebox.ts';

const TUNES = new Map(['set-1', 'set-2', 'over'].map((name) => [name, { name }]));
const file = (name, type = '') => new File([], name, { type });

function setUp() {
  const mixer = {
    playTracks(list) {
      this.playing = list;
    },
    playTune(tune) {
      this.playing = tune;
    },
  };
  const jukebox = new Jukebox(mixer, TUNES);
  jukebox.playMusic('set');
  return { mixer, jukebox, next: () => mixer.playing.next().name };
}

test('goes on with the next song after a scene’s tune', () => {
  const { mixer, jukebox, next } = setUp();
  expect(next()).toBe('set-1');
  jukebox.playTune('over');
  expect(mixer.playing.name).toBe('over');
  jukebox.playMusic('set');
  expect(next()).toBe('set-2');
});

test('plays the audio of a folder, notes the rest, and passes over hidden files', () => {
  const { jukebox, next } = setUp();
  jukebox.choose([
    file('b.mp3', 'audio/mpeg'),
    file('cover.jpg', 'image/jpeg'),
    file('.DS_Store'),
    file('all.m3u', 'audio/x-mpegurl'),
    file('a.opus'),
  ]);
  expect([next(), next(), next()]).toEqual(['a.opus', 'b.mp3', 'a.opus']);
  expect(jukebox.skipped.value).toEqual(['cover.jpg', 'all.m3u']);
  expect(jukebox.ownFiles.value).toBe(2);
});

test('returns to the pack’s music when the last file has failed', () => {
  const { mixer, jukebox, next } = setUp();
  const broken = file('broken.ogg', 'audio/ogg');
  jukebox.choose([broken]);
  mixer.playing.skip(broken);
  expect([next(), jukebox.skipped.value]).toEqual(['set-1', ['broken.ogg']]);
});

test('leaves a scene’s tune alone when files are picked', () => {
  const { mixer, jukebox } = setUp();
  jukebox.playTune('over');
  jukebox.choose([file('a.ogg')]);
  expect(mixer.playing.name).toBe('over');
});
