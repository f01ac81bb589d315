// Builds the library, the examples and the command line into dist/, and the web app into dist/web/.
import { execSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

rmSync('dist', { recursive: true, force: true });
execSync('tsc --project tsconfig.build.json', { stdio: 'inherit' });
cpSync('dist/compiled/src', 'dist', { recursive: true });
cpSync('dist/compiled/examples', 'dist/examples', { recursive: true });
rmSync('dist/compiled', { recursive: true });
cpSync('src', 'dist', {
  recursive: true,
  filter: (path) =>
    path !== join('src', 'app') && (statSync(path).isDirectory() || /\.(css|svg)$/.test(path)),
});
// Nothing imports these folders from outside the package.
for (const folder of ['dist/cli', 'dist/examples', 'dist/games', 'dist/shelf']) {
  for (const path of readdirSync(folder, { recursive: true }))
    if (path.endsWith('.d.ts')) rmSync(join(folder, path));
}
// Declarations keep their style imports, which a user's compiler cannot resolve.
for (const path of readdirSync('dist', { recursive: true })) {
  if (!path.endsWith('.d.ts')) continue;
  const file = join('dist', path);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^import .*\.css.*\n/gm, ''));
}
chmodSync('dist/cli/main.js', 0o755);
execSync('vite build --logLevel warn', { stdio: 'inherit' });
