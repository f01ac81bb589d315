import { expect, test } from 'vitest';
import { read, tmj, tmx } from './tiled.fixture.ts';

const propertiesIn = async (text) => (await read(text)).properties;
const inXml = (properties) => tmx(`<properties>${properties}</properties>`);

test('properties have their types, from XML and JSON alike', async () => {
  const expected = new Map([
    ['__proto__', '12'],
    ['lines', 'a\nb'],
    ['count', -3],
    ['on', false],
    [
      'stats',
      new Map([
        ['speed', 1.5],
        ['inner', new Map([['boss', true]])],
      ]),
    ],
    ['loot', [4, ['gem']]],
  ]);
  const xml = inXml(`
    <property name="__proto__" value="12"/>
    <property name="lines">a\nb</property>
    <property name="count" type="int" value="-3"/>
    <property name="on" type="bool" value="false"/>
    <property name="stats" type="class"><properties>
      <property name="speed" type="float" value="1.5"/>
      <property name="inner" type="class"><properties>
        <property name="boss" type="bool" value="true"/>
      </properties></property>
    </properties></property>
    <property name="loot" type="list">
      <item type="object" value="4"/><item type="list"><item value="gem"/></item>
    </property>`);
  const properties = [
    { name: '__proto__', type: 'string', value: '12' },
    { name: 'lines', value: 'a\nb' },
    { name: 'count', type: 'int', value: -3 },
    { name: 'on', type: 'bool', value: false },
    { name: 'stats', type: 'class', value: { speed: 1.5, inner: { boss: true } } },
    {
      name: 'loot',
      type: 'list',
      value: [
        { type: 'object', value: 4 },
        { type: 'list', value: [{ value: 'gem' }] },
      ],
    },
  ];
  expect(await propertiesIn(xml)).toEqual(expected);
  expect(await propertiesIn(tmj({ properties }))).toEqual(expected);
});

test('reads the record of values that Tiled 1.0 writes', async () => {
  const text = tmj({ properties: { count: 3 }, propertytypes: { count: 'int' } });
  expect(await propertiesIn(text)).toEqual(new Map([['count', 3]]));
});

test('a value must be of its type', async () => {
  await expect(read(inXml('\n<property name="a" type="int" value="1.5"/>'))).rejects.toThrow(
    'm.tmx:3: "value" must be a whole number, not "1.5"',
  );
});

test('nesting has a limit', async () => {
  const deep = `${'{"a":'.repeat(500)}1${'}'.repeat(500)}`;
  await expect(
    read(tmj({ properties: 0 }).replace('"properties":0', `"properties":${deep}`)),
  ).rejects.toThrow('properties are nested deeper than the limit of 64');
});
