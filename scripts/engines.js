// Finds Firefox, and `jsc`, which is Safari's engine. Run as a script, it installs what is missing.
import { findProgram, installFromDebian, inWindowsPrograms, isRunAsScript } from './programs.js';

export const FIREFOX = {
  title: 'Firefox',
  debian: 'firefox-esr',
  variable: 'FIREFOX_PATH',
  names: ['firefox-esr', 'firefox', 'firefox.exe'],
  places: [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...inWindowsPrograms('Mozilla Firefox/firefox.exe'),
  ],
};

export const JSC = {
  title: 'jsc',
  debian: 'libjavascriptcoregtk-4.0-bin',
  variable: 'JSC_PATH',
  names: ['jsc', 'jsc.exe'],
  places: ['/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc'],
};

const adviceFor = ({ title, debian, variable }) =>
  `Found no ${title}. Install it (on Debian 12, the package ${debian}), or set ${variable}.`;

export function pathOf(program) {
  const path = findProgram(program);
  if (!path) throw new Error(adviceFor(program));
  return path;
}

if (isRunAsScript(import.meta.url)) {
  const missing = () => [FIREFOX, JSC].filter((program) => !findProgram(program));
  if (missing().length > 0) installFromDebian(missing().map(({ debian }) => debian));
  for (const program of missing()) {
    console.error(adviceFor(program));
    process.exitCode = 1;
  }
}
