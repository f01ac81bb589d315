import { startPlay } from 'gridwright/core';
import { readSounds, readTheme, readWords, themeSchema } from 'gridwright/formats';
import { packOf } from '../../../src/formats/files.fixture.ts';
import { readManifest } from '../../../src/formats/manifest.ts';
import * as tactics from '../../../src/games/tactics/headless.ts';
import { readCatalogs } from '../../../src/games/tactics/pack/catalogs.ts';
import { mapFromText as battleMap } from '../../../src/games/tactics/pack/map-from-text.ts';
import { readWeapons } from '../../../src/games/tactics/pack/read-weapons.ts';
import * as towers from '../../../src/games/towers/headless.ts';
import { readMap } from '../../../src/games/towers/pack/read-map.ts';
import { alone, inPack, opening, strictly, textOf } from './files.ts';

/** What a reader accepts, the rules must be able to start, and a replay to hold. */
const played =
  ({ game, readPack }) =>
  async (pack) => {
    const { levels } = await strictly((problems) => readPack(pack, problems));
    for (const level of levels) {
      const data = game.parseData(JSON.parse(JSON.stringify(level.data)));
      const { match } = startPlay(game, { ...level, data });
      if (match.rules.clock) match.submit({ type: 'call-wave' });
      if (match.rules.clock) match.advance(2);
      else match.submit({ type: 'end-turn' });
    }
  };

const filesIn = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, opening(`${folder}/${name}`)]));

const ROAD = 'L##..\n.T#W.\n..##C\n';
const FIELD = `.:grass 1\n${`${'.'.repeat(14)}\n`.repeat(5)}`;
const STORY = 'VAR a = 1\nKnight: Go {a}.\n* [On] -> b\n== b\n>>> battle 1\n-> END\n';
const TOWERS_FILES = ['towers.txt', 'units.txt', 'waves.txt'];

export function towersPack() {
  const read = played(towers);
  const template = { ...filesIn('templates/towers', TOWERS_FILES), 'map1.txt': ROAD };
  const encore = filesIn('templates/encore', [...TOWERS_FILES, 'spells.txt']);
  const whole = filesIn('packs/towers', ['towers.txt', 'units.txt', 'spells.txt']);
  const tiled = {
    'map1.tmx': tiny('road', [
      'class="lair" x="0" y="0" width="8" height="8">',
      'class="castle" x="16" y="0" width="8" height="8">',
    ]),
  };
  return [
    ...inPack(template, read, TOWERS_FILES),
    ...inPack({ ...encore, 'stage.txt': ROAD }, read, Object.keys(encore), 0.3),
    ...inPack({ ...template, ...whole }, read, Object.keys(whole), 0.15),
    ...inPack({ ...filesIn('templates/towers', TOWERS_FILES), ...tiled }, read, ['map1.tmx'], 0.5),
  ];
}

/** A Tiled map of one row, which is grass at its end. */
const tiny = (ground, objects) => `<map width="4" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
<tile id="0" class="${ground}"/><tile id="1" class="grass"/>
</tileset>
<layer name="ground" width="4" height="1"><data encoding="csv">1,1,1,2</data></layer>
<objectgroup name="things">
${objects.map((object, at) => `<object id="${at + 1}" ${object}</object>`).join('\n')}
</objectgroup>
</map>`;

export function tacticsPack() {
  const read = played(tactics);
  const names = ['battles.txt', 'terrain.txt', 'units.txt', 'weapons.csv'];
  const template = filesIn('templates/tactics', names);
  const extras = filesIn('packs/tactics', ['skills.txt', 'items.txt', 'cast.txt']);
  const shipped = filesIn('packs/tactics', ['weapons.csv', 'skills.txt', 'items.txt']);
  const catalogs = {
    ...shipped,
    'units.txt': opening('packs/tactics/units.txt', 2),
    'terrain.txt': opening('packs/tactics/terrain.txt'),
  };
  const tiled = {
    ...template,
    'battles.txt': 'battle 1\n  map ford\n  objective seize 2 0',
    'ford.tmx': tiny('forest', [
      'class="player" name="knight" x="4" y="4">',
      'class="enemy" name="bandit" x="28" y="4"><properties><property name="level" type="int" value="2"/></properties>',
    ]),
  };
  const readAlone = (pack) => strictly((problems) => readCatalogs(pack, problems));
  return [
    ...inPack({ ...template, 'ford.txt': FIELD }, read, names.slice(0, 3)),
    ...inPack({ ...template, ...extras, 'ford.txt': FIELD }, read, Object.keys(extras), 0.2),
    ...inPack({ ...template, 'ford.txt': FIELD, 'story.ink': STORY }, read, ['story.ink'], 0.05),
    ...inPack(catalogs, readAlone, ['units.txt', 'terrain.txt'], 0.2),
    ...inPack(tiled, read, ['ford.tmx', 'battles.txt'], 0.5),
  ];
}

/** The syntax, through the catalogs that stand alone. */
export function catalogs() {
  const manifest = (pack) => strictly((problems) => readManifest(pack, ['towers'], problems));
  const look = (pack) => strictly((problems) => readTheme(pack, themeSchema({}), problems));
  return [
    ...inPack({ 'pack.txt': textOf('samples/hull-breach/pack.txt') }, manifest),
    ...inPack({ 'sounds.txt': textOf('packs/rain/sound/sounds.txt') }, readSounds),
    ...inPack({ 'look.txt': textOf('samples/hull-breach/look.txt') }, look),
  ];
}

export function words() {
  const subjects = { things: ['laser', 'laser-2', 'cryo', 'mortar', 'hulk'], levels: ['1'] };
  const readBy = (book) => (pack) =>
    strictly((problems) => readWords(pack, book, subjects, problems));
  // The whole phrasebook makes a schema of hundreds of keys for each input.
  const { terms, english } = towers.phrasebook;
  const few = { terms, english: { waves: english.waves } };
  const german =
    'words de\n  tower Turm, Türme\n  waves {count, plural, one {# Welle} other {# Wellen}}';
  const whole = { 'words.txt': textOf('samples/hull-breach/words.txt') };
  return [
    ...inPack({ 'words.txt': `${german}\n  name.laser-2 Zwilling` }, readBy(few)),
    ...inPack(whole, readBy(towers.phrasebook), undefined, 0.03),
  ];
}

export function textMaps() {
  const terrain = strictly((problems) =>
    readCatalogs(
      packOf({
        ...filesIn('templates/tactics', ['weapons.csv', 'units.txt']),
        ...filesIn('packs/tactics', ['terrain.txt']),
      }),
      problems,
    ),
  );
  const readRoad = (pack) =>
    strictly((problems) => readMap(pack, pack.require('map.txt'), {}, problems));
  return [
    ...inPack({ 'map.txt': ROAD }, readRoad),
    ...inPack({ 'map.txt': textOf('packs/encore/maps/stage.txt') }, readRoad, undefined, 0.2),
    ...alone(['packs/tactics/maps/post-house.txt'], async (file) => {
      const known = await terrain;
      return strictly((problems) => battleMap(packOf({}), file, known.terrain, problems));
    }),
  ];
}

export function tables() {
  const read = (file) => strictly((problems) => readWeapons(file, problems));
  const excel = (path) =>
    `sep=;\nWeapons\n${textOf(path).replaceAll(',', ';')}"a ""b""\nc";1;1;1;0,5\n`;
  return [
    ...alone(['templates/tactics/weapons.csv'], read),
    ...alone(['templates/tactics/weapons.csv'], read, excel),
    { ...alone(['packs/tactics/weapons.csv'], read)[0], share: 0.3 },
  ];
}
