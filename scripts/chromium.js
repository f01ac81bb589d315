// Finds Chromium or Chrome for the browser tests. Run as a script, it installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function findChromium() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, where there is no file.`);
  }
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsFolders
      .filter(Boolean)
      .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Starts a headless browser that makes no requests of its own. */
export function launchChromium(args = []) {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('Found no Chromium or Chrome. Install one, or set CHROME_PATH.');
  return chromium.launch({ executablePath, args: ['--disable-quic', ...args] });
}

function install() {
  const attempt = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });
  if (process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    attempt('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  }
  if (!findChromium()) attempt('npx playwright-core install chromium');
  if (!findChromium()) {
    console.error('The browser tests need Chromium or Chrome. Install one, or set CHROME_PATH.');
    process.exit(1);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) install();
