// Builds the library and the command line into dist/, and the web app into dist/web/.
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

rmSync('dist', { recursive: true, force: true });
execSync('tsc --project tsconfig.build.json', { stdio: 'inherit' });
cpSync('src', 'dist', {
  recursive: true,
  filter: (path) =>
    path !== join('src', 'app') && (statSync(path).isDirectory() || path.endsWith('.css')),
});
// Declarations keep their style imports, which a user's compiler cannot resolve.
const declarations = readFileSync('dist/ui/index.d.ts', 'utf8');
writeFileSync('dist/ui/index.d.ts', declarations.replace(/^import .*\.css.*\n/gm, ''));
chmodSync('dist/cli/main.js', 0o755);
execSync('vite build --logLevel warn', { stdio: 'inherit' });
