import { expect, test } from 'vitest';
import { InputError } from '../core/index.ts';
import { StoryPlayer } from './index.ts';
import { playOn, show, start, stored, storyOf } from './story.fixture.ts';

test('gives speeches, narration, directions and choices', async () => {
  const player = await start(`TAMSIN (Cross): Up: now! # tag
    美咲: はい
    Bo\\: a name.
    >>> battle 2
    * Stay\\: here[.], then <>
      sleep.
    * [Go]`);
  expect(player.beat).toStrictEqual({
    kind: 'line',
    speaker: 'tamsin',
    mood: 'cross',
    text: 'Up: now!',
  });
  expect(playOn(player, [0]).slice(1)).toEqual([
    '美咲> はい',
    'Bo: a name.',
    '<battle 2>',
    '[Stay: here.|Go]',
    'Stay: here, then sleep.',
    '<end>',
  ]);
});

test.each([
  ['* Yes -> a\n== a\n>>> battle 1\n-> END', '[Yes] Yes <battle 1>'],
  ['* Bo: Yes -> a\n== a\nTamsin: No\n-> END', '[Bo: Yes] bo> Yes tamsin> No'],
  ['>>> battle 1 -> a\n== a\nAfter\n-> END', '<battle 1> After'],
  ['Before <>\n>>> battle 1\n<> after', 'Before <battle 1> after'],
  ['{true: } \n{true: >>> battle 1} # tag\n>>> battle 2', '<battle 1> <battle 2>'],
  ['~ f()\nB\n== function f\nA\n>>> battle 1', 'A <battle 1> B'],
  ['Bo: It was -> a\n== a\nlate.\n-> END', 'bo> It was late.'],
])('a speech or a direction starts its own line: %j', async (text, beats) => {
  expect(playOn(await start(text), [0]).join(' ')).toBe(`${beats} <end>`);
});

test.each([
  ['Zed: Hi', 'Zed: Hi'],
  ['>>> battle 1', '>>> battle 1'],
  ['Bo (odd): Hi', 'bo> Hi'],
])('the value %j is shown as %j', async (value, shown) => {
  const player = await start('VAR x = ""\nFirst\n{x}');
  player.set('x', value);
  expect(playOn(player)).toEqual(['First', shown, '<end>']);
});

const AFTERMATHS = [
  ['{won: Won.|Lost.}', 'Won.'],
  ['{won: Won.}\n-> END', 'Won.'],
  ['{not won: -> END}\nWon.', 'Won.'],
  ['* {won} [Cheer]\n* {not won} [Weep]', '[Cheer]'],
  ['* {won} [Cheer]\n* -> END', '[Cheer]'],
  ['~ temp was = won\n* [Won is {was}]', '[Won is true]'],
];

test.each(
  ['>>> battle 1', 'A line.'].flatMap((first) => AFTERMATHS.map((rest) => [first, ...rest])),
)('after %j, %j sees what the game has set', async (first, rest, shown) => {
  const story = await storyOf(`VAR won = false\n${first}\n${rest}\n== aside\nBo: Hi\n-> DONE`);
  const player = StoryPlayer.start(story, 1);
  player.interrupt('aside');
  player.next();
  for (const each of [StoryPlayer.resume(story, stored(player)), player]) {
    each.set('won', true);
    each.next();
    expect(show(each.beat)).toBe(shown);
  }
});

test('nothing after a direction runs early, not even a loop that waits for the game', async () => {
  const player = await start('VAR n = 0\n>>> battle 1\n~ n++\n- (wait) {n < 5: -> wait}');
  expect(player.get('n')).toBe(0);
  player.set('n', 7);
  player.next();
  expect([player.get('n'), player.beat.kind]).toEqual([8, 'end']);
});

test.each(['-> DONE', '-> END', ''])('an aside may end with %j', async (ending) => {
  const player = await start(`VAR n = 0
    -> camp
    == camp
    * [Rest] {n} in {TURNS()} turns
    -> END
    == aside
    * [Shout] >>> music horn
    - ~ n++
    Bo: Heard.
    ${ending}`);
  const waiting = player.beat;
  player.interrupt('aside');
  expect([player.isInterrupted, player.scene]).toEqual([true, 'camp']);
  expect(() => player.interrupt('aside')).toThrow('An aside cannot be interrupted');
  expect(playOn(player, [0])).toEqual(['[Shout]', '<music horn>', 'bo> Heard.', '[Rest]']);
  expect(player.beat).toBe(waiting);
  // Its only option is used up, so it has nothing to show.
  player.interrupt('aside');
  expect(player.isInterrupted).toBe(false);
  expect(playOn(player, [0])).toEqual(['[Rest]', '1 in 2 turns', '<end>']);
});

test('the scene is the knot of the beat, or the one that called its tunnel', async () => {
  const player = await start(
    'Top\n-> a\n== a\nA\n-> t ->\n-> b\n== t\nT\n->->\n== b\n* [Go] -> c\n== c\n-> END',
  );
  const scenes = [player.scene];
  while (player.beat.kind !== 'end') {
    if (player.beat.kind === 'choice') player.choose(0);
    else player.next();
    scenes.push(player.scene);
  }
  expect(scenes).toEqual(['', 'a', 'a', 'b', 'c']);
});

test('variables have any name, and those that are not declared are ignored', async () => {
  const story = await storyOf('VAR patch = 1\nVAR __proto__ = "a"\nVAR constructor = 2.5\nHi');
  const player = StoryPlayer.start(story, 1);
  player.set('patch', true);
  player.set('__proto__', '12');
  player.set('other', 1);
  const resumed = StoryPlayer.resume(story, stored(player));
  const values = ['patch', '__proto__', 'constructor', 'other'].map((name) => resumed.get(name));
  expect(values).toEqual([true, '12', 2.5, undefined]);
});

test('the seed decides all that is random', async () => {
  const story = await storyOf('{RANDOM(1, 1000000)}\n{~a|b|c|d|e|f}');
  const plays = Array.from({ length: 20 }, (_, seed) => playOn(StoryPlayer.start(story, seed)));
  expect(playOn(StoryPlayer.start(story, 7))).toEqual(plays[7]);
  expect(new Set(plays.map(([roll]) => roll)).size).toBe(20);
  expect(new Set(plays.map(([, letter]) => letter)).size).toBeGreaterThan(3);
});

test('refuses a move that is not on offer', async () => {
  const player = await start('* [Go]');
  expect(() => player.next()).toThrow('The story waits for a choice');
  expect(() => player.choose(1)).toThrow('The story offers no option 1');
  expect(() => player.interrupt('gone')).toThrow('The story has no knot "gone"');
});

test.each([
  ['-> k', 'more than 100000 steps'],
  ['>>> music a\n-> k', 'more than 100000 steps'],
  ['# tag\n-> k', 'more pieces than the limit'],
  ['{" "}\n-> k', 'more pieces than the limit'],
  ['+ -> k', 'more than 100000 steps'],
  ['a <>\n-> k', 'more pieces than the limit'],
  ['-> k ->\n-> END', 'nested deeper than the limit of 1000'],
  ['<- k\n-> END', 'threads are nested deeper'],
  ['<- o\n-> k\n= o\n+ [a] -> END', 'more options than the limit'],
  ['~ s = s + s\n-> k', 'a text is longer than the limit'],
  ['~ s = "{s}{s}"\n-> k', 'a text is longer than the limit'],
  ['{RANDOM(3, 1)}\n-> END', 'RANDOM was called with minimum as 3'],
  ['{s * 2}\n-> END', 'Cannot perform operation'],
  ['{false: -> END}', 'ran out of content'],
])('%j fails with its file and knot, and the player stays', async (body, message) => {
  const player = await start(`VAR s = "ab"\n* [Go] -> k\n== k\n${body}`);
  const attempt = () => playOn(player, [0]);
  expect(attempt).toThrow(new RegExp(`^s\\.ink:[3-7]: in the knot "k": .*${message}`));
  const before = stored(player);
  expect(attempt).toThrow(InputError);
  expect(stored(player)).toEqual(before);
});

test('a function that calls itself for ever fails in an aside, and the story goes on', async () => {
  const player = await start('A\nB\n== aside\n{f()}\n-> DONE\n== function f\n~ return f()');
  expect(() => player.interrupt('aside')).toThrow('s.ink:7: in the knot "f": functions or');
  expect(playOn(player)).toEqual(['A', 'B', '<end>']);
});
