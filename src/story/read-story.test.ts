import { expect, test } from 'vitest';
import { Problems } from '../core/index.ts';
import { packOf, UNTIDY } from '../formats/files.fixture.ts';
import { readStory, StoryPlayer } from './index.ts';
import { playOn, read, storyOf, VOCABULARY } from './story.fixture.ts';

const faultsOf = async (text, others) => (await read(text, others)).faults;
const starting = (...starts) =>
  starts.map((start) => expect.toSatisfy((fault) => fault.startsWith(start), start));

test('lists the knots, the variables and the directions', async () => {
  const { story, faults } = await read(`VAR won = false
    LIST keys = red, blue
    >>> Music slow march
    -> camp
    == camp
    = fire
    VAR gold = 3
    {false: >>> battle 2}
    -> END
    == shop(price)
    -> END
    == function twice(x)
    ~ return 2 * x`);
  expect(faults).toEqual([]);
  expect(story).toMatchObject({
    file: 's.ink',
    knots: ['camp'],
    variables: ['won', 'gold'],
    directions: [
      { direction: 'music slow+march', place: { file: 's.ink', line: 3 }, knot: '' },
      { direction: 'battle 2', place: { file: 's.ink', line: 8 }, knot: 'camp' },
    ],
  });
});

test.each(Object.entries(UNTIDY))('reads the same story with %s', async (_, save) => {
  const text = 'Élan-2: Olé.\n* Go on\n  >>> battle 1\n- -> END\n';
  const file = { path: 's.ink', bytes: save(text) };
  const story = await readStory(packOf({}), file, VOCABULARY, new Problems());
  expect(story.program.fingerprint).toBe((await storyOf(text)).program.fingerprint);
});

test.each(['', '// nothing', '\n\n'])('%j is a story that ends at once', async (text) => {
  expect(playOn(StoryPlayer.start(await storyOf(text), 1))).toEqual(['<end>']);
});

test('says what is wrong with speakers, moods and directions', async () => {
  const text = 'Tamsn: A\nNote: B\nTamsin (crss): C\n>>> batle 1\n>>> battle\n>>> constructor';
  const hint = 'For narration, put a backslash before the colon: "\\:"';
  expect(await read(text)).toEqual({
    story: undefined,
    faults: [
      `s.ink:1: "Tamsn" is not a speaker. Did you mean "tamsin"? ${hint}`,
      `s.ink:2: "Note" is not a speaker; use tamsin, bo, élan-2 or 美咲. ${hint}`,
      's.ink:3: "crss" is not a mood of "Tamsin". Did you mean "cross"?',
      's.ink:4: "batle" is not a direction. Did you mean "battle"?',
      's.ink:5: "battle" needs a number',
      's.ink:6: "constructor" is not a direction; use battle or music',
    ],
  });
});

const PLACES = [
  ['* [Go] @', 1],
  ['* Go\n  * * On\n    @', 3],
  ['* Go\n- @', 2],
  ['* Go\n- (label) @ # tag', 2],
  ['{false: @}', 1],
  ['{true: Fine.|@}', 1],
  ['{false: Fine.}{false:\n  @\n}', 2],
  ['{true:\n  Fine.\n- else:\n  {false: {true: @}}\n}', 4],
  ['{2:\n- 1: Fine.\n- 3: @\n}', 3],
  ['{stopping:\n- Fine.\n- @\n}', 3],
  ['{&Fine.|@}', 1],
  ['/* a\nb */\n# tag\n@ -> END', 4],
  ['-> END\n== a\n= b\n@\n-> END', 4],
  ['~ f()\n== function f\n@', 3],
];

test.each(PLACES)('checks the text in %j', async (text, line) => {
  expect(await faultsOf(text.replace('@', 'Zed: Hi.'))).toEqual(
    starting(`s.ink:${line}: "Zed" is not a speaker`),
  );
  expect(await faultsOf(text.replace('@', '>>> jump'))).toEqual(
    starting(`s.ink:${line}: "jump" is not a direction`),
  );
  expect(await faultsOf(text.replace('@', 'Bo: Hi.'))).toEqual([]);
  expect(await faultsOf(text.replace('@', '>>> battle 1'))).toEqual([]);
});

test.each([
  ['* Zed: Hi[.] there', '"Zed" is not a speaker'],
  ['{x}: Hi', 'the speaker here is put together'],
  ['{x: Bo|Tamsin}: Hi', 'the speaker here is put together'],
  ['Tamsin ({x}): Hi', 'the speaker here is put together'],
  ['Tamsin {x: (cross)|(glad)}: Hi', 'the speaker here is put together'],
  ['Bo{x}: Hi', 'the speaker here is put together'],
  ['>>> battle {x}', 'this direction is put together'],
  ['>>> {x} 1', 'this direction is put together'],
  ['>>> music {slow|fast}', 'this direction is put together'],
  ['{x: >>> music a} b', 'this direction is put together'],
  ['~ x = ">>> battle 1"', 'this direction is put together'],
  ['Bo: Go! >>> battle 1', 'this direction would be shown as text'],
  ['Go! {x: >>> battle 1}', 'this direction would be shown as text'],
  ['* >>> battle 1', 'this direction would be shown as text'],
  ['* [>>> battle 1]', 'this direction would be shown as text'],
  ['>> battle 1', 'warning: this is narration; a direction starts with >>>'],
  ['Bo:Hi', 'warning: this is narration; a speech has a colon'],
  ['Bo : Hi', 'warning: this is narration; a speech has a colon'],
  ['~ x = 1 + POW(2, x)', 'POW gives different results'],
  ['* {POW(x, 2) > 1} Go', 'POW gives different results'],
  ['{RANDOM(1, MIN(POW(x, 2), 9))}', 'POW gives different results'],
  ['VAR to = -> END', 'END and DONE cannot be values'],
  ['~ x = -> DONE', 'END and DONE cannot be values'],
  ['EXTERNAL roll()', 'a story cannot call EXTERNAL'],
  ['-> nowhere', 'Divert target not found'],
  ['TODO: more', 'warning: TODO: more'],
  ['} Hi', 'Ink cannot read this line'],
  [`${'{"'.repeat(12)}x${'"}'.repeat(12)}`, 'this is nested too deeply'],
  [`~ x = ${'('.repeat(500)}1`, 'this is nested too deeply'],
])('reports fault %#', async (line, message) => {
  expect(await faultsOf(`VAR x = 1\n${line}\n`)).toEqual(starting(`s.ink:2: ${message}`));
});

test.each([
  'Note\\: this is narration.',
  'Two words: narration.',
  'At 10:30 we left.',
  '{x} days passed: too many.',
  'Bo: I have {x} {x > 1: coins|coin}: take it.',
  'Words. # mood: dark',
  '* [Plan: attack]',
  'It was <>\n<> this: nothing.',
  '~ x = "Zed: Hi"',
  '{x: Bo: A}{not x: Tamsin: B}',
  `Bo: ${'{a|b}'.repeat(200)}`,
  '{a|b}'.repeat(200),
])('accepts line %#', async (line) => {
  expect(await faultsOf(`VAR x = 1\n${line}\n`)).toEqual([]);
});

test("reports its own faults beside those of Ink's parser and compiler", async () => {
  const linesOf = async (text) => (await faultsOf(text)).map((it) => it.split(':')[1]).sort();
  expect(await linesOf('Zed: A\nVAR = 3\n| B\n>>> jump\n~ 1 +\nZed: C')).toEqual([...'123456']);
  expect(await linesOf('Zed: A\n{missing}\n>>> jump\n-> nowhere')).toEqual([...'1234']);
});

test.each([
  ['-> a', ''],
  ['-> b\n== b\n* Go -> a', ''],
  ['VAR to = -> a\n-> to', ''],
  ['-> END\n== b\n-> a ->\n-> DONE', ''],
  ['-> END', 'warning: '],
  ['<- a\n-> END', 'warning: '],
  ['{TURNS_SINCE(-> a)}', 'warning: '],
])('after %j, a loose end is reported as %j', async (top, severity) => {
  const line = top.split('\n').length + 2;
  expect(await faultsOf(`${top}\n== a\nWords.`)).toEqual(
    starting(`s.ink:${line}: ${severity}Apparent loose end`),
  );
});

test('includes files from the folder of the file that names them', async () => {
  const story = await storyOf('INCLUDE one/A.ink // first\nTop.\n-> b', {
    'one/a.ink': 'INCLUDE b.ink\nAbove.\n== a\n>>> battle 1\n-> END',
    'one/b.ink': '== b\nRight.\n-> a',
    'two/b.ink': '== b\nWrong.\n-> a',
  });
  expect(playOn(StoryPlayer.start(story, 1)).join(' ')).toBe('Above. Top. Right. <battle 1> <end>');
  expect(story.directions[0].place).toEqual({ file: 'one/a.ink', line: 4 });
});

test('reports faults of and in included files', async () => {
  const text = 'INCLUDE a.ink\nINCLUDE gone.ink\nINCLUDE a.ink\n// INCLUDE no.ink\nVAR x = 2';
  expect(await faultsOf(text, { 'a.ink': '\nINCLUDE s.ink\nVAR x = 1\nZed: Hi' })).toEqual(
    starting(
      'a.ink:2: "s.ink" would include itself',
      's.ink:2: the pack has no file "gone.ink" to include',
      's.ink:3: "a.ink" is included twice',
      "s.ink:5: found declaration variable 'x' that was already declared (line 3 of a.ink)",
      'a.ink:4: "Zed" is not a speaker',
    ),
  );
});

test('keeps to the limits', async () => {
  const chain = (length) =>
    Object.fromEntries(
      Array.from({ length }, (_, at) => [
        `${at + 1}.ink`,
        at + 1 < length ? `INCLUDE ${at + 2}.ink` : '',
      ]),
    );
  expect(await faultsOf('INCLUDE 1.ink', chain(64))).toEqual([]);
  expect(await faultsOf('INCLUDE 1.ink', chain(65))).toEqual([
    '64.ink:1: includes are nested deeper than the limit of 64',
  ]);
  expect(await faultsOf('a'.repeat(4 * 1024 * 1024 + 1))).toEqual([
    's.ink: the story is larger than the limit of 4 MiB',
  ]);
});
