import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { folderOf, inRepository } from './cli/cli.fixture.ts';

const BIOME = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
const RULES = 'src/games/towers/rules';

const NOT_DETERMINISTIC = [
  ...['sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log', 'hypot', 'cbrt', 'random'].map(
    (name) => `Math.${name}(1)`,
  ),
  '2 ** 3',
  '(n) => { n **= 2; return n; }',
  'Date.now()',
  'new Date()',
  'performance.now()',
  "'a'.localeCompare('b')",
  '() => { const { sin } = Math; return sin(1); }',
];

/** A folder, a line of code in it, and the rule that must fire there, if any. */
const CASES = [
  ...NOT_DETERMINISTIC.map((code) => [RULES, `export const x = ${code};`, 'plugin']),
  ...[
    'math',
    'grid',
    'physics',
    'arcade',
    'core',
    'search',
    'story',
    'board',
    'games/tactics/bots',
    'games/tactics/campaign',
  ].map((layer) => [`src/${layer}`, 'export const x = Math.random();', 'plugin']),
  [RULES, 'export const x = Math.sqrt(2) * Math.floor(Math.PI);', undefined],
  ['src/games/towers/view', 'export const x = Math.sin(Date.now());', undefined],
  ['examples/rain', 'export const x = Math.random();', 'plugin'],
  [RULES, 'export const x = document.title;', 'noRestrictedGlobals'],
  [RULES, 'export const x = (y: any) => y;', 'noExplicitAny'],
  ...[
    ['src/grid', '../core/index.ts'],
    ['src/cli/balance', '../../core/hash.ts'],
    ['src/core', 'node:fs'],
    ['src/formats/tiled', 'pixi.js'],
    ['src/story', '../storage/index.ts'],
    ['src/search', '../board/index.ts'],
    ['src/board', 'preact'],
    ['src/ui', '../board-ui/index.ts'],
    ['src/board-ui', '../games/dots/game.ts'],
    ['src/games/dots/bots', 'gridwright/board-ui'],
    ['src/stage', '../land/index.ts'],
    ['src/games/tactics/campaign', 'gridwright/ui'],
    ['src/stage', '../ui/index.ts'],
    ['src/ui', '../games/towers/game.ts'],
    [RULES, 'gridwright/stage'],
    [RULES, '../view/art.ts'],
    [RULES, '../../tactics/rules/move.ts'],
    ['src/games/towers/view/world', '../../../../stage/index.ts'],
    ['src/app', '../cli/main.ts'],
    ['src/app', '../shipping/index.ts'],
    ['src/shipping', '../cli/main.ts'],
    ['src/physics', '../core/index.ts'],
    ['src/arcade', '../arcade-ui/index.ts'],
    ['examples/rain', '../../src/physics/index.ts'],
    ['examples/rain', '../rocks/rules.ts'],
    ['examples/rain', 'gridwright/stage'],
    ['examples/rain', 'gridwright/stage3d'],
    ['examples/rain', 'three'],
    ['src/stage', 'three'],
    ['src/app', 'three/addons/loaders/GLTFLoader.js'],
    ['src/arcade-ui', '../stage3d/index.ts'],
    ['src/stage3d', '../shelf/shelf.ts'],
  ].map(([folder, source]) => [folder, `import '${source}';`, 'noRestrictedImports']),
  ['src/core', "import '../math/index.ts';", undefined],
  ['src/stage3d', "import 'three';", undefined],
  [RULES, "import 'gridwright/grid';", undefined],
];

it('fires for each breach of determinism and of the layers, and for nothing else', () => {
  const copied = ['biome.json', 'lint/determinism.grit'].map((name) => [
    name,
    readFileSync(inRepository(name)),
  ]);
  const pathOf = ([folder], index) => `${folder}/case-${index}.ts`;
  const project = folderOf(
    Object.fromEntries([...copied, ...CASES.map((each, index) => [pathOf(each, index), each[1]])]),
  );
  const { stdout } = spawnSync(
    process.execPath,
    [
      BIOME,
      'lint',
      '--vcs-enabled=false',
      '--reporter=github',
      '--max-diagnostics=none',
      'src',
      'examples',
    ],
    { cwd: project.path, encoding: 'utf8' },
  );
  project.remove();

  const fired = (index) =>
    new RegExp(`::error title=(?:[^,]*/)?([^,/]+),file=[^,]*case-${index}\\.ts`).exec(stdout)?.[1];
  expect(CASES.map(([folder, code], index) => [folder, code, fired(index)])).toEqual(CASES);
});
