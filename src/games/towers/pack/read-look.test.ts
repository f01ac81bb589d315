import { Problems } from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { describe, expect, test } from 'vitest';
import { formatProblem } from '../../../core/problem.ts';
import { readLook } from './read-look.ts';

const packOf = (files) =>
  new Pack(
    new Map(Object.entries(files).map(([at, text]) => [at, new TextEncoder().encode(text)])),
  );

const SHIPPED = packOf({
  'art/ada.svg': '<svg/>',
  'art/portrait-ada.svg': '<svg><g data-show="sad" data-turn="glad -3, sad 2"/></svg>',
  'art/bo.svg': '<svg/>',
  'art/hall.svg': '<svg/>',
  'sound/blues.mml': 'c',
});

/** `|` ends a line. */
function read(name, text) {
  const problems = new Problems();
  const pack = packOf({ [name]: text.replaceAll('|', '\n') });
  const look = readLook(pack, [SHIPPED], { things: ['amp'], levels: ['gig'] }, problems);
  return { ...look, faults: problems.list.map(formatProblem) };
}

test('a pack without the files looks as usual', () => {
  expect(read('other.txt', '')).toEqual({
    building: 'menu',
    lives: 'number',
    reloading: false,
    headings: 'ribbon',
    ownMusic: false,
    performerAt: { x: 0, y: -1 },
    ...{ ground: 'coded', smoothing: true, shape: 'round', hints: true },
    ...{ fonts: { heading: 'storybook', text: 'storybook' }, colours: {}, credits: [] },
    scenes: { band: [] },
    words: {},
    faults: [],
  });
});

describe('look.txt', () => {
  test('gives switches, a place and colours', () => {
    const text = 'look a|own-music yes|performer-y -0,5|edge-colour #3DF0FF # cyan|go-colour: 0a4';
    expect(read('look.txt', text)).toMatchObject({
      ownMusic: true,
      performerAt: { x: 0, y: -0.5 },
      colours: { edge: '#3df0ff', go: '#00aa44' },
      faults: [],
    });
  });

  test.each([
    ['edge-colour #3df0f', '"edge-colour" must be a colour such as #ff4fd8, not "#3df0f"'],
    ['edge-colour url(x)', '"edge-colour" must be a colour such as #ff4fd8, not "url(x)"'],
    ['edge-color #fff', '"edge-color" is not a property of a look. Did you mean "edge-colour"?'],
    ['performer-x 21', '"performer-x" must be a number from -20 to 20, not "21"'],
  ])('refuses %s', (line, fault) => {
    expect(read('look.txt', `look a|${line}`).faults).toEqual([`look.txt:2: ${fault}`]);
  });
});

describe('words.txt', () => {
  test('replaces messages, and names the pack’s things', () => {
    const { words, faults } = read(
      'words.txt',
      'words EN|WaveNumber Round {wave} # a comment|name.amp Amp #1|title.gig The gig||' +
        'words de|waves "{count, plural, other {Noch # Runden}}"',
    );
    expect(faults).toEqual([]);
    expect(words).toEqual({
      en: { waveNumber: 'Round {wave}', 'name.amp': 'Amp #1', 'title.gig': 'The gig' },
      de: { waves: '{count, plural, other {Noch # Runden}}' },
    });
  });

  test.each([
    ['name.anp Amp', 'Did you mean "name.amp"?'],
    ['waveNumber Round {round}', 'this message has no value {round}; use {wave}'],
    ['name.amp {wave}', 'this message has no value {wave}; it has none'],
    ['waves {count, plural, one {{x}} other {}}', 'this message has no value {x}'],
    ['waveNumber Round {wave', 'is not a well-formed message'],
    ['waves {count, plural, one {# round}}', '(missing other clause)'],
    ['waves {count, plural, other {all # rounds}}', 'put it in quotes'],
    ["waveNumber L'{wave}", 'write any apostrophe before it as ’'],
    ['kills <b>Gold</b>', 'a message is plain text, with no <b>'],
    ['waveNumber {wave, date}', '{wave} is not a date or a time'],
    ['waveNumber {wave, number, ::unit/riffs}', '{wave} has a number style that does not exist'],
    [`kills ${'o'.repeat(501)}`, 'a message has 500 characters at most'],
  ])('refuses %s', (line, fault) => {
    const { faults } = read('words.txt', `words en|${line}`);
    expect(faults).toEqual([expect.stringMatching(/^words\.txt:2: /)]);
    expect(faults[0]).toContain(fault);
  });

  test('refuses a language that nobody could choose', () => {
    expect(read('words.txt', 'words polski|gold Złoto').faults).toEqual([
      'words.txt:1: "polski" is not a language of the game; use en, de, es, fr or it',
    ]);
  });
});

describe('scenes.txt', () => {
  test('lets a scene keep what the one before it has', () => {
    const { scenes, faults } = read(
      'scenes.txt',
      'scene title|singer Ada|backdrop Hall.svg|scene credits|credit us|' +
        'scene game-over|music blues|mood sad|scene try-again|mood glad|scene goodbye',
    );
    const over = { music: 'blues', mood: 'sad' };
    expect(faults).toEqual([]);
    expect(scenes).toEqual({
      band: ['ada'],
      title: { backdrop: 'hall', mood: 'calm' },
      credits: { backdrop: 'hall', mood: 'calm', entries: ['us'] },
      gameOver: { ...over, tryAgain: { ...over, mood: 'glad' }, giveUp: over },
      goodbye: { mood: 'calm', seconds: 4 },
    });
  });

  test.each([
    ['scene titel', '1: "titel" is not a scene. Did you mean "title"?'],
    ['scene give-up', '1: this scene is reached from "scene game-over", which is missing'],
    ['scene goodbye|singer ada', '2: "singer" belongs in "scene title"'],
    ['scene goodbye|seconds 0', '2: "seconds" must be a number from 1 to 30, not "0"'],
    ['scene title|singer ada|singer ADA', '3: the singer "ada" is named twice'],
    ['scene title|singer bo', '2: the singer needs a picture "portrait-bo"'],
    [
      'scene title|music blus',
      '2: "blus.mml" is not a tune of the pack. Did you mean "blues.mml"?',
    ],
    ['scene title|backdrop hal', '2: "hal" is not a picture of the pack. Did you mean "hall"?'],
    [
      'scene title|singer ada|mood furious',
      '3: "furious" is not a mood of art/portrait-ada.svg; use calm, sad or glad',
    ],
  ])('refuses %s', (text, fault) => {
    expect(read('scenes.txt', text).faults).toEqual([`scenes.txt:${fault}`]);
  });
});
