// Installs the locked dependencies of each given folder (default: the root), unless they are there.
// It runs before anything is installed, so it uses only Node.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folders = process.argv.length > 2 ? process.argv.slice(2) : ['.'];

for (const folder of folders) {
  const lockfile = readFileSync(join(folder, 'package-lock.json'));
  const wanted = createHash('sha256').update(lockfile).digest('hex');
  const stamp = join(folder, 'node_modules', '.installed-lockfile');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) continue;

  // npm's chatter goes to standard error, so that a script's --json output stays clean.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: folder,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  writeFileSync(stamp, wanted);
}
