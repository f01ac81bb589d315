import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SOURCE = ['--import=tsx', '--conditions=gridwright-source'];

/** Runs a script on the source in a process of its own, and gives it `task` as JSON. */
export function runScript(url, task, flags = []) {
  const all = [...SOURCE, ...flags, fileURLToPath(url), JSON.stringify(task)];
  return new Promise((resolve) =>
    execFile(process.execPath, all, { maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ error, stdout, stderr }),
    ),
  );
}
