import { expect, test } from 'vitest';
import { objectBounds, objectCentre, objectCovers } from './geometry.ts';
import { objectsIn, read, tmx } from './tiled.fixture.ts';

const TILESETS = '<tileset firstgid="1"/><tileset firstgid="2" objectalignment="center"/>';
const objectOf = async (attributes, shape = '') =>
  (await objectsIn(`<object ${attributes}>${shape}</object>`, TILESETS))[0];

/** Which centres of a grid of 6 × 4 pixels the object covers, with `/` between the rows. */
const picture = (object) =>
  [0.5, 1.5, 2.5, 3.5]
    .map((y) =>
      [0.5, 1.5, 2.5, 3.5, 4.5, 5.5]
        .map((x) => (objectCovers(object, { x, y }) ? '#' : '.'))
        .join(''),
    )
    .join('/');

test.each([
  ['x="1" y="1" width="3" height="2"', '', '....../.###../.###../......'],
  ['x="0.5" y="0.5" width="2" height="1"', '', '##..../....../....../......'],
  ['x="3" y="0" width="3" height="2" rotation="90"', '', '.##.../.##.../.##.../......'],
  ['x="1" y="3" width="3" height="2" gid="1"', '', '....../.###../.###../......'],
  ['x="3" y="2" width="2" height="2" gid="2"', '', '....../..##../..##../......'],
  ['width="4" height="4"', '<ellipse/>', '.##.../####../####../.##...'],
  ['width="6" height="4"', '<capsule/>', '.####./######/######/.####.'],
  ['x="1"', '<polygon points="0,0 4.2,0 0,4.2"/>', '.####./.###../.##.../.#....'],
  ['x="1"', '<polyline points="0,0 4,0 0,4"/>', '....../....../....../......'],
  ['x="0.5" y="0.5"', '<point/>', '....../....../....../......'],
])('an object with %s %s covers %s', async (attributes, shape, expected) => {
  expect(picture(await objectOf(attributes, shape))).toBe(expected);
});

test.each([
  ['x="10" y="20"', '<point/>', [10, 20]],
  ['x="10" y="20" width="4" height="6"', '', [12, 23]],
  ['x="10" y="20" width="4" height="6" gid="1"', '', [12, 17]],
  ['x="10" y="20" width="4" height="6" rotation="90"', '', [7, 22]],
  ['x="10" y="20"', '<polygon points="0,0 -4,0 0,8"/>', [8, 24]],
])('an object with %s %s has its centre at %j', async (attributes, shape, [x, y]) => {
  expect(objectCentre(await objectOf(attributes, shape))).toEqual({ x, y });
});

test('bounds follow the rotation', async () => {
  const object = await objectOf('x="10" y="20" width="4" height="6" rotation="90"');
  expect(objectBounds(object)).toEqual({ x: 4, y: 20, width: 6, height: 4 });
});

test('on an isometric map a tile object stands on the middle of its base', async () => {
  const content = `${TILESETS}<objectgroup><object gid="1" width="4" height="6"/></objectgroup>`;
  const map = await read(tmx(content, { orientation: 'isometric' }));
  expect(objectCentre(map.layers[0].objects[0])).toEqual({ x: 0, y: -3 });
});
