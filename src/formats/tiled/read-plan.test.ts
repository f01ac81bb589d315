import { expect, it } from 'vitest';
import { Problems } from '../../core/index.ts';
import { formatProblem } from '../../core/problem.ts';
import { packOf } from '../files.fixture.ts';
import { classAt } from './plan.ts';
import { planSchemaOf } from './plan-legend.ts';
import { readPlans } from './read-plan.ts';
import { tmx } from './tiled.fixture.ts';

const LEGEND = {
  tileSize: 20,
  tiles: ['solid', 'platform'],
  things: {
    start: { isSingle: true, isClear: true },
    key: { needs: { colour: ['red', 'blue'], worth: 'positive' } },
    coin: {},
  },
};
const TILES = ['solid', 'platform', '', 'soild', 'coin'].map(
  (kind, id) => `<tile id="${id}" type="${kind}"/>`,
);
const TILESET = `<tileset firstgid="1" tilewidth="10" tileheight="10" tilecount="5"><image source="t.svg"/>${TILES.join('')}</tileset>`;
const START = '<object type="start" x="5" y="5"><point/></object>';
const layer = (cells, more = '') => `<layer ${more}><data encoding="csv">${cells}</data></layer>`;

/** The layers are on line 3, and the objects from line 4 on. */
const mapOf = ({ layers = layer('0,0,1,2'), objects = [START], attributes } = {}) =>
  tmx(`${TILESET}\n${layers}<objectgroup>\n${objects.join('\n')}</objectgroup>`, attributes);

async function read(files) {
  const problems = new Problems();
  const pack = packOf({ 't.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>', ...files });
  return {
    plans: await readPlans(pack, LEGEND, problems),
    faults: problems.list.map(formatProblem),
  };
}

it('takes the topmost class of each cell, also from hidden layers, but none from scenery', async () => {
  const layers = [
    layer('0,0,1,1', 'visible="0"'),
    layer('0,0,3,2'),
    layer('1,0,0,0', 'name="above"'),
    layer('0,1,0,0', 'parallaxx="0.5"'),
  ].join('');
  const { plans, faults } = await read({ 'm.tmx': mapOf({ layers }) });
  expect([plans.m.rows, faults]).toEqual([['..', '01'], []]);
  expect([0, 1, 2, -1].map((column) => classAt(plans.m, column, 1))).toEqual([
    ...['solid', 'platform', undefined, undefined],
  ]);
});

it('gives each thing by its centre, in units of the world', async () => {
  const objects = [
    START,
    '<object type="coin" x="10" y="0" width="4" height="6"/>',
    '<object gid="5" x="10" y="10"/>',
    '<object type="coin" x="10" y="0" width="4" height="6" rotation="90"/>',
    '<object gid="3" x="0" y="10"/>',
  ];
  const { plans } = await read({ 'm.tmx': mapOf({ objects }) });
  const round = ({ x, y, halfWidth, halfHeight }) => [x, y, halfWidth, halfHeight].map(Math.round);
  expect(plans.m.things.map(round)).toEqual([
    [10, 10, 10, 10],
    [24, 6, 4, 6],
    [30, 10, 10, 10],
    [14, 4, 4, 6],
  ]);
});

it('orders the maps by the numbers before their names', async () => {
  const { plans } = await read({ 'a.tmx': mapOf(), '10-b.tmx': mapOf(), 'maps/2-c.tmx': mapOf() });
  expect(Object.keys(plans)).toEqual(['c', 'b', 'a']);
});

const key = (colour) =>
  `<object type="key"><properties><property name="colour" value="${colour}"/></properties></object>`;

it.each([
  [{ objects: [] }, /^m.tmx: the map needs an object of the class "start"$/],
  [{ objects: [START, START] }, /^m.tmx:5: the map has a "start" already$/],
  [{ objects: [START, '<object type="coni"/>'] }, /^m.tmx:5: "coni" .* mean "coin"/],
  [{ objects: [START, '<object type="toString"/>'] }, /:5: "toString" is not a class/],
  [{ objects: [START, '<object/>'] }, /^m.tmx:5: warning: this object has no class/],
  [{ objects: [START, '<object type="coin" x="21"/>'] }, /:5: this "coin" lies outside/],
  [{ objects: [START, key('pink')] }, /:5: .*"colour" to be red or blue, not "pink"/],
  [{ objects: [START, key('red')] }, /:5: .*"worth" to be a number above 0$/],
  [{ layers: layer('1,0,0,0') }, /:4: this "start" lies in a tile of the class "solid"/],
  [{ layers: layer('0,4,4,4') }, /^m.tmx:3: at \(1, 0\), "soild" .* mean "solid"/],
  [{ layers: layer('0,0,1,0', 'offsetx="3"') }, /:3: .* needs a layer with no offset/],
  [{ attributes: { orientation: 'isometric' } }, /^m.tmx: the map must be orthogonal/],
])('reports %j', async (parts, fault) => {
  expect((await read({ 'm.tmx': mapOf(parts) })).faults[0]).toMatch(fault);
});

it('reports a pack with no map, two maps of one name, and the faults of each map', async () => {
  expect((await read({})).faults).toEqual([expect.stringContaining('needs a Tiled map')]);
  const { faults } = await read({ '1-a.tmx': mapOf(), '2-a.tmx': mapOf(), '0-b.tmx': '<map' });
  expect(faults).toEqual([expect.stringMatching(/^0-b.tmx/), '2-a.tmx: two maps are named "a"']);
});

it('holds a stored plan to the legend', async () => {
  const { m } = (await read({ 'm.tmx': mapOf() })).plans;
  const schema = planSchemaOf(LEGEND);
  expect(schema.parse(JSON.parse(JSON.stringify(m)))).toEqual(m);
  for (const change of [{ things: [] }, { rows: [] }, { rows: ['..', '.'] }, { tileSize: 1 }])
    expect(schema.safeParse({ ...m, ...change }).success).toBe(false);
});
