import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { inRepository } from './cli/cli.fixture.ts';

const { exports } = JSON.parse(readFileSync(inRepository('package.json'), 'utf8'));

// The linter keeps the order of the layers. A lazy `import()` may name a file, so as to fetch no more than that.
it('reaches another layer only through its index.ts or its internal.ts', () => {
  const imports = readdirSync(inRepository('src'), { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.test|\.fixture)\.tsx?$/.test(path))
    .flatMap((from) =>
      [...readFileSync(inRepository(`src/${from}`), 'utf8').matchAll(/ from '(\.[^']*)';/g)].map(
        ([, source]) => [from, posix.join(posix.dirname(from), source)],
      ),
    );
  const layerOf = (path) => path.split('/')[0];
  const across = imports.filter(
    ([from, to]) => layerOf(from) !== layerOf(to) && `./${layerOf(to)}` in exports,
  );
  expect(across.length).toBeGreaterThan(0);
  expect(across.filter(([, to]) => !/^[^/]+\/(index|internal)\.ts$/.test(to))).toEqual([]);
});
