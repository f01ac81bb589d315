import { battleOf, levelOn } from './battle.fixture.ts';

/** A bolt lands in the tick that it is fired. With this reload it fires once. */
const ZAPPER = 'tower zapper/shot bolt/cost 10/damage 10/range 30/reload 3600';
/** A `post` stays at its lair, so a map can put enemies where a test wants them. */
const UNITS = 'unit orc/health 100/speed 1/bounty 5/unit post like orc/speed 1e-12';

const lines = (text) => text.replaceAll('/', '\n');

/** A level that owes nothing to the shipped figures. In every text, `/` ends a line. */
export function scenarioLevel(map, { towers = '', units = '', spells, options = '', ...level }) {
  const files = {
    'towers.txt': lines(`${ZAPPER}/${towers}`),
    'units.txt': lines(`${UNITS}/${units}`),
    ...(spells && { 'spells.txt': lines(spells) }),
  };
  return levelOn(map, { gold: 1000, lives: 20, options: lines(options), files, ...level });
}

/** A battle on such a level, with the towers of `built` standing and the first wave called. */
export async function scenario(map, { built = [], mode, seed, setup, ...level } = {}) {
  const battle = battleOf(await scenarioLevel(map, level), { mode, seed, setup });
  for (const site of built) {
    const refusal = battle.build(...site);
    if (refusal) throw new Error(`The tower ${site} is refused with "${refusal}".`);
  }
  if (battle.state.wave === 0) battle.call();
  return battle;
}
