// Builds the library and the command line into dist/, and the web app into dist/web/.
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

rmSync('dist', { recursive: true, force: true });
execSync('tsc --project tsconfig.build.json', { stdio: 'inherit' });
cpSync('src', 'dist', {
  recursive: true,
  filter: (path) =>
    path !== join('src', 'app') && (statSync(path).isDirectory() || path.endsWith('.css')),
});
chmodSync('dist/cli/main.js', 0o755);
execSync('vite build --logLevel warn', { stdio: 'inherit' });
