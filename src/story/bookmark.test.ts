import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBookmark, StoryPlayer } from './index.ts';
import { playOn, show, start, stored, storyOf } from './story.fixture.ts';

const BUSY = `VAR gold = 0
  VAR debt = -1.5
  VAR back = -> hub
  LIST keys = red, (blue), green
  -> hub
  == hub
  ~ temp half = 1.0
  ~ debt -= 0.5
  Bo: {~a|b|c|d} {RANDOM(1, 99)} {LIST_RANDOM(LIST_ALL(keys))} {hub} {TURNS_SINCE(-> wares)}
  {half / 2} {debt / 4} {keys} {LIST_INVERT(keys)}
  <- wares
  * Tamsin: Once. -> back
  + [Fight]
    >>> battle 1
    {1 + told(gold)}
  + [Shop] -> shop(gold) ->
  - -> back
  == wares
  + (buy) [Buy {buy}]
    ~ keys += red
    -> hub
  == shop(ref purse)
  Bo: Welcome.
  ~ purse++
  ~ keys = ()
  + [Leave with {purse}] ->->
  == aside
  ~ gold += RANDOM(1, 6)
  + [Yes] >>> music horn
  + [No]
  - Tamsin: {&One|Two} {gold}
  == function told(n)
  First.
  >>> music drum
  Second.
  ~ return n`;

function move(player, pick) {
  const { beat } = player;
  if (pick === 0 && !player.isInterrupted) player.interrupt('aside');
  else if (beat.kind === 'choice') player.choose(pick % beat.options.length);
  else player.next();
}

test('a player that is resumed at every beat plays as one that never stops', async () => {
  const [story, reread] = [await storyOf(BUSY), await storyOf(BUSY)];
  const moves = fc.array(fc.nat(8), { minLength: 50, maxLength: 50 });
  const property = fc.property(fc.nat(), moves, (seed, picks) => {
    const steady = StoryPlayer.start(story, seed);
    let resumed = StoryPlayer.start(reread, seed);
    for (const pick of picks) {
      move(steady, pick);
      move(resumed, pick);
      resumed = StoryPlayer.resume(reread, stored(resumed));
      expect(resumed.beat).toEqual(steady.beat);
      expect(resumed.isInterrupted).toBe(steady.isInterrupted);
      expect([resumed.scene, resumed.wasRestarted]).toEqual([steady.scene, false]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a bookmark does not grow with the length of play', async () => {
  const player = await start(BUSY);
  for (let beat = 0; beat < 1000; beat++) {
    move(player, beat % 7);
    expect(JSON.stringify(player.bookmark()).length).toBeLessThan(4000);
  }
});

test('a bookmark is not changed by what follows', async () => {
  const player = await start(BUSY);
  const [bookmark, copy] = [player.bookmark(), stored(player)];
  player.set('gold', 5);
  for (let beat = 0; beat < 20; beat++) move(player, beat % 7);
  expect(bookmark).toStrictEqual(copy);
});

const DRAFT = `VAR gold = 1
  VAR kept = 1
  VAR dropped = 1
  VAR to = -> first
  LIST keys = red, blue, green
  -> first
  == first
  First {first}.
  ~ gold = 5
  ~ to = -> second
  ~ keys = (red, green)
  -> second
  == second
  Second {second}.
  * [Go on] -> END
  == aside
  Aside.
  -> DONE`;

/** Stops in an aside at the choice of the draft, and resumes in the edited story. */
async function resumeIn(edited) {
  const player = await start(DRAFT);
  playOn(player);
  player.interrupt('aside');
  return StoryPlayer.resume(await storyOf(edited), stored(player));
}

test('comments and layout are no edit', async () => {
  const edited = `// New\n\n${DRAFT}`
    .replace('Second {', 'Second /* b */ {')
    .replace('-> END', '-> END // c')
    .replaceAll('\n  ', '\n');
  const player = await resumeIn(edited);
  expect([player.wasRestarted, show(player.beat)]).toEqual([false, 'Aside.']);
});

test('an edited story starts the scene again, with the variables that it still has', async () => {
  const player = await resumeIn(
    DRAFT.replace('VAR dropped = 1', 'VAR added = 3')
      .replace('kept = 1', 'kept = 2')
      .replace('red, blue, green', 'green, blue')
      .replace('(red, green)', 'blue')
      .replace(
        '* [Go on]',
        '{gold} {kept} {added} {keys} {LIST_VALUE(keys)} {first} {to == -> second}',
      ),
  );
  expect([player.wasRestarted, player.isInterrupted, player.scene]).toEqual([
    true,
    false,
    'second',
  ]);
  expect(playOn(player)).toEqual(['Second 1.', '5 1 3 green 1 1 true', '<end>']);
});

test('if the scene is gone, the one before it starts again, or else the top', async () => {
  const renamed = DRAFT.replaceAll('second', 'next');
  const earlier = await resumeIn(renamed);
  expect([earlier.scene, show(earlier.beat)]).toEqual(['first', 'First 1.']);
  expect([earlier.get('gold'), earlier.get('to')]).toEqual([5, 'first']);
  const top = await resumeIn('VAR gold = 0\nTop {gold}.');
  expect([top.scene, ...playOn(top)]).toEqual(['', 'Top 5.', '<end>']);
});

test('an edit does not hand the dice back to the clock', async () => {
  const edited = DRAFT.replace('Second', '{RANDOM(1, 1000000)}');
  const fresh = playOn(await start(edited))[1];
  expect(show((await resumeIn(edited)).beat)).toBe(fresh);
});

test('refuses what is no bookmark, a newer one, and a damaged one', async () => {
  const story = await storyOf(DRAFT);
  const bookmark = stored(StoryPlayer.start(story, 1));
  expect(() => parseBookmark(null)).toThrow('expected object');
  expect(() => parseBookmark({ ...bookmark, scenes: [1] })).toThrow('scenes.0: expected string');
  expect(() => parseBookmark({ version: 2 })).toThrow('has version 2, and this Gridwright reads');
  expect(() => StoryPlayer.resume(story, { ...bookmark, version: 2 })).toThrow('has version 2');
  for (const fingerprint of [bookmark.fingerprint, 'other']) {
    expect(() => StoryPlayer.resume(story, { ...bookmark, fingerprint, state: '{}' })).toThrow(
      's.ink: the saved place in this story is damaged',
    );
  }
});
