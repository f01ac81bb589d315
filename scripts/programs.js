// Finds and installs the programs that tests need.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The file that `variable` names, or else the first of `names` on the PATH, or of `places`. */
export function findProgram({ variable, names, places }) {
  const { [variable]: chosen, PATH = '' } = process.env;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${variable} is ${chosen}, where there is no file.`);
  }
  const onPath = PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...places].find((path) => existsSync(path));
}

export function inWindowsPrograms(path) {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': older, LOCALAPPDATA } = process.env;
  return [PROGRAMFILES, older, LOCALAPPDATA].filter(Boolean).map((folder) => join(folder, path));
}

export function attempt(command) {
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

/** Does nothing but as root on a system with apt. */
export function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return;
  attempt(
    `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages.join(' ')}`,
  );
}

/** A module's address has its links resolved, and the path that Node was given has not. */
export function isRunAsScript(address) {
  const [, script = ''] = process.argv;
  return existsSync(script) && realpathSync(script) === fileURLToPath(address);
}
