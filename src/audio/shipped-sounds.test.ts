import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Pack, readSounds } from '../formats/index.ts';
import { edge, peak, RATE } from './samples.fixture.ts';
import { synthesise } from './synthesise.ts';

const ENDINGS = ['defeat', 'victory'];
const BOARD_GAMES = [
  boardGame('dots', 'box', { bars: 32, beats: 4, tempo: 100 }),
  boardGame('checkers', 'lift capture crown', { bars: 32, beats: 4, tempo: 84 }),
  boardGame('tic-tac-toe', 'line', { bars: 32, beats: 3, tempo: 104 }),
];
const PACKS = [
  {
    pack: 'towers',
    effectNames:
      'click open refuse build upgrade sell arrow arrow-hit ball ball-hit frost ballista ' +
      'venom bolt kill coin leak siege clash fall rally shield heal daze summon split strike ' +
      'strike-hit militia horn star boss rewind card',
    loops: [
      { name: 'ash', bars: 48, beats: 4, tempo: 132 },
      { name: 'march', bars: 48, beats: 4, tempo: 116 },
      { name: 'snow', bars: 48, beats: 4, tempo: 124 },
      { name: 'title', bars: 32, beats: 3, tempo: 88 },
    ],
  },
  {
    pack: 'encore',
    effectNames:
      'click open refuse build light medium heavy arrow-hit kill coin siege leak horn bomb bomb-hit heal',
    loops: [
      { name: 'set-1-lamplight', bars: 44, beats: 4, tempo: 124 },
      { name: 'set-2-glitter-rain', bars: 44, beats: 4, tempo: 116 },
      { name: 'set-3-no-signal', bars: 48, beats: 4, tempo: 144 },
      { name: 'title', bars: 24, beats: 4, tempo: 100 },
      { name: 'lights-out', bars: 8, beats: 4, tempo: 80 },
      { name: 'one-more', bars: 8, beats: 4, tempo: 132 },
      { name: 'empty-hall', bars: 4, beats: 4, tempo: 60 },
    ],
    endings: ['defeat', 'goodnight'],
  },
  {
    pack: 'tactics',
    effectNames:
      'click select cancel refuse cursor step swing shoot cast hit critical miss blocked fall ' +
      'crumble push heal harm skill worn-out level-up arrive turn-player turn-enemy rewind ' +
      'type choose join honk knock bell',
    loops: [
      { name: 'battle', bars: 68, beats: 4, tempo: 116 },
      { name: 'calm', bars: 40, beats: 3, tempo: 100 },
      { name: 'finale', bars: 48, beats: 4, tempo: 138 },
      { name: 'sad', bars: 24, beats: 4, tempo: 66 },
      { name: 'tense', bars: 24, beats: 4, tempo: 88 },
      { name: 'title', bars: 32, beats: 4, tempo: 96 },
    ],
  },
  ...BOARD_GAMES,
];
const DRUMS = ['kick', 'snare', 'cymbal', 'hat'];
const LOW_C = 36;
const HIGH_C = 96;

function boardGame(pack, ownEffects, theme) {
  return {
    pack,
    effectNames: `click move refuse undo hint ${ownEffects}`,
    loops: [{ name: 'theme', ...theme }],
    endings: [...ENDINGS, 'draw'],
  };
}

function soundsOf(pack) {
  const folder = new URL(`../../packs/${pack}/sound/`, import.meta.url);
  const files = readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]);
  return readSounds(new Pack(new Map(files)));
}

function loudness(sound) {
  return peak(synthesise(sound.layers, RATE)) * sound.volume;
}

function pitchedNotes(tune) {
  return tune.voices.flatMap(({ notes }) => notes).filter((n) => !DRUMS.includes(n.instrument));
}

/** Whether two of the notes held at `time` are a semitone apart, in whatever octaves. */
function clashAt(notes, time) {
  const held = notes.filter(({ start, seconds }) => start <= time && time < start + seconds);
  const steps = new Set(held.map(({ key }) => key % 12));
  return [...steps].some((step) => steps.has((step + 1) % 12));
}

describe.each(PACKS)('$pack', ({ pack, effectNames, loops, endings = ENDINGS }) => {
  const { effects, tunes } = soundsOf(pack);

  test('has all its effects and tunes', () => {
    expect([...effects.keys()].join(' ')).toBe(effectNames);
    expect([...tunes.keys()].sort()).toEqual([...loops.map(({ name }) => name), ...endings].sort());
  });

  test.each([...effects])('%s is short, heard, and starts and ends in silence', (_, sound) => {
    const samples = synthesise(sound.layers, RATE);
    expect(samples.length / RATE).toBeLessThan(1.5);
    expect(loudness(sound)).toBeGreaterThan(0.05);
    expect(edge(samples)).toBeLessThan(0.001);
  });

  test.each([...tunes])('the voices of %s are equally long', (_, tune) => {
    for (const voice of tune.voices) expect(voice.seconds).toBeCloseTo(tune.seconds, 6);
  });

  test.each([...tunes])('%s keeps within five octaves', (_, tune) => {
    expect(pitchedNotes(tune).filter(({ key }) => key < LOW_C || key > HIGH_C)).toEqual([]);
  });

  test.each(loops)('$name ends on a bar line', ({ name, bars, beats, tempo }) => {
    expect(tunes.get(name).seconds).toBeCloseTo((bars * beats * 60) / tempo, 6);
  });

  test.each(loops)('$name has no clash on a strong beat', ({ name, bars, beats, tempo }) => {
    const notes = pitchedNotes(tunes.get(name));
    const strongBeats = beats === 4 ? [0, 2] : [0];
    const clashingBars = Array.from({ length: bars }, (_, index) => index + 1).filter((bar) =>
      strongBeats.some((beat) => clashAt(notes, (((bar - 1) * beats + beat + 0.01) * 60) / tempo)),
    );
    expect(clashingBars).toEqual([]);
  });
});

test.each(['cursor', 'step', 'type'])('the ever-present %s of Tactics is quiet', (name) => {
  const { effects } = soundsOf('tactics');
  expect(loudness(effects.get(name))).toBeLessThan(loudness(effects.get('click')) / 2);
});

test.each(['clash', 'shield', 'venom'])('the frequent %s of Towers is quiet', (name) => {
  const { effects } = soundsOf('towers');
  expect(loudness(effects.get(name))).toBeLessThan(loudness(effects.get('leak')) / 2);
});

describe.each(BOARD_GAMES)('the board game $pack', ({ pack, endings }) => {
  const { tunes } = soundsOf(pack);

  test('has a theme long enough to think to', () => {
    expect(tunes.get('theme').seconds).toBeGreaterThanOrEqual(45);
  });

  test.each(endings)('keeps its %s short', (name) => {
    expect(tunes.get(name).seconds).toBeLessThan(8);
  });
});

test('no two board games share an effect or a tune', () => {
  const recipes = BOARD_GAMES.flatMap(({ pack }) => {
    const { effects, tunes } = soundsOf(pack);
    return [
      ...[...effects.values()].map(({ layers }) => JSON.stringify(layers)),
      ...[...tunes.values()].map(({ voices }) => JSON.stringify(voices)),
    ];
  });
  expect(new Set(recipes).size).toBe(recipes.length);
});
