import { expect, it } from 'vitest';
import { usePagesWith } from './page-script.fixture.ts';

const [BLACK, RED, GREEN, BLUE] = [
  [0, 0, 0],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const UPSIDE_DOWN = 'vec4 shade(vec2 at) { return picture(vec2(at.x, 1.0 - at.y)); }';

const pages = usePagesWith('shader-in-page.ts', 200, 100);

/** The first square covers 30 to 70 each way, and is green above 40. */
async function drawn(calls, { seconds = 0, renderer = 'webgl' } = {}) {
  const pixels = await pages[renderer].evaluate(
    (given) => window.tested.photograph(...given),
    [calls, seconds],
  );
  const bytes = Buffer.from(pixels, 'base64');
  const at = (x, y) => [...bytes.subarray(4 * (200 * y + x)).subarray(0, 3)];
  return { pixels, at };
}

const about = (colour) => colour.map((channel) => expect.closeTo(channel, -0.7));

it('greys a picture, and only for as long as it is asked', async () => {
  const { at } = await drawn([['grey'], []]);
  expect([at(50, 55), at(50, 35)]).toEqual([about([77, 77, 77]), about([150, 150, 150])]);
  expect([at(25, 55), at(150, 55)]).toEqual([BLACK, RED]);
  expect((await drawn([[]])).at(50, 55)).toEqual(RED);
});

it('pulses to a colour and back', async () => {
  const after = async (seconds) => {
    const { at } = await drawn([['pulse', { colour: 0x0000ff, strength: 0.8, rate: 2 }]], {
      seconds,
    });
    expect(at(25, 55)).toEqual(BLACK);
    return at(50, 55);
  };
  expect([await after(0), await after(0.125), await after(0.25), await after(0.5)]).toEqual(
    [RED, [153, 0, 102], [51, 0, 204], RED].map(about),
  );
});

it('outlines each picture in its own colour and width', async () => {
  const { at } = await drawn([
    ['outline', { colour: 0x0000ff, width: 6 }],
    ['outline', { colour: 0x00ff00, width: 2 }],
  ]);
  expect([23, 24, 29, 30, 69, 75, 76].map((x) => at(x, 55))).toEqual(
    [BLACK, BLUE, BLUE, RED, RED, BLUE, BLACK].map(about),
  );
  expect([127, 128, 130].map((x) => at(x, 55))).toEqual([BLACK, GREEN, RED].map(about));
});

it('blurs an edge both ways', async () => {
  const { at } = await drawn([['blur', { radius: 5 }]]);
  const reds = [15, 27, 30, 33, 50].map((x) => at(x, 55)[0]);
  expect([reds[0], reds[4]]).toEqual(about([0, 255]));
  for (const step of [1, 2, 3, 4]) expect(reds[step]).toBeGreaterThan(reds[step - 1] + 15);
  expect(Math.min(...at(50, 40).slice(0, 2))).toBeGreaterThan(80);
});

it('glows ever more faintly, as far as its radius', async () => {
  const { at } = await drawn([['glow', { colour: 0x0000ff, radius: 16, strength: 2 }]]);
  expect([at(50, 55), at(12, 50)]).toEqual([RED, BLACK]);
  expect(at(28, 50).slice(0, 2)).toEqual([0, 0]);
  const blues = [19, 24, 28].map((x) => at(x, 50)[2]);
  expect(blues[0]).toBeGreaterThan(0);
  for (const step of [1, 2]) expect(blues[step]).toBeGreaterThan(blues[step - 1] + 20);
});

it('waves rows to either side, and moves on with time', async () => {
  async function swaysAfter(seconds) {
    const { at } = await drawn([['wave', { reach: 8, length: 20, rate: 1 }]], { seconds });
    const edgeOf = (y) => Array.from({ length: 100 }).findIndex((_, x) => at(x, y)[0] > 127);
    return Array.from({ length: 20 }, (_, row) => edgeOf(45 + row) - 30);
  }
  const sways = await swaysAfter(0);
  expect([Math.min(...sways), Math.max(...sways)]).toEqual([-8, 8]);
  expect(await swaysAfter(0.5)).toEqual(about(sways.map((sway) => -sway)));
});

it("draws the programmer's own GLSL, with its values and the time", async () => {
  const paint = 'vec4 shade(vec2 at) { return vec4(level, seconds, at.x > 0.5, 1.0); }';
  const { at } = await drawn(
    [
      ['glsl', UPSIDE_DOWN],
      ['glsl', paint, { level: 0.2 }],
    ],
    { seconds: 0.4 },
  );
  expect([at(50, 35), at(50, 65)]).toEqual([RED, GREEN]);
  expect([at(145, 50), at(155, 50)]).toEqual(
    [
      [51, 102, 0],
      [51, 102, 255],
    ].map(about),
  );
});

it.each([
  ['vec4 shade(vec2 at) {\n\n  return pitcure(at);\n}', /shader:3: 'pitcure'/],
  ['vec4 shady(vec2 at) { return picture(at); }', /shader(:\d+)?: .*shade\b/],
])('names the fault in %j', async (source, message) => {
  await expect(drawn([['glsl', source]])).rejects.toThrow(message);
});

it('draws the plain picture on the canvas renderer', async () => {
  const plain = await drawn([[]], { renderer: 'canvas' });
  expect([plain.at(50, 55), plain.at(50, 35)]).toEqual([RED, GREEN]);
  const calls = [
    ['grey'],
    ['pulse'],
    ['outline'],
    ['blur'],
    ['glow'],
    ['wave'],
    ['glsl', UPSIDE_DOWN],
  ];
  for (const call of calls) {
    const { pixels } = await drawn([call], { renderer: 'canvas', seconds: 0.3 });
    expect([call[0], pixels === plain.pixels]).toEqual([call[0], true]);
  }
});
