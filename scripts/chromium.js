// Finds Chromium or Chrome for the browser tests. Run as a script, it installs one if there is none.
import { chromium } from 'playwright-core';
import {
  attempt,
  findProgram,
  installFromDebian,
  inWindowsPrograms,
  isRunAsScript,
} from './programs.js';

const findChromium = () =>
  findProgram({
    variable: 'CHROME_PATH',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...inWindowsPrograms('Google/Chrome/Application/chrome.exe'),
      chromium.executablePath(),
    ],
  });

function chromiumPath() {
  const path = findChromium();
  if (!path) throw new Error('Found no Chromium or Chrome. Install one, or set CHROME_PATH.');
  return path;
}

/** Chromium heeds only the last such list, so this one repeats what is needed of Playwright's. */
const FEATURES_OFF = [
  // These ask servers of their own.
  ...[
    'AimEnabled',
    'HttpsUpgrades',
    'HttpsFirstBalancedModeAutoEnable',
    'LensOverlay',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PreconnectToSearch',
    'SkipListAccountsWithoutGaiaCookies',
    'Translate',
  ],
  // These upset automation.
  ...[
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'AvoidCorsURLLoaderRestartOnRedirect',
    'DestroyProfileOnBrowserClose',
    'PaintHolding',
    'SuppressFullscreenFromUnfocusedView',
  ],
  // Each new window would load two pages for an address bar that nobody sees.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
];

/** How to launch a headless browser that makes no requests of its own. */
export const launchOptions = (args = []) => ({
  executablePath: chromiumPath(),
  args: ['--disable-quic', `--disable-features=${FEATURES_OFF}`, ...args],
});

export const launchChromium = (args) => chromium.launch(launchOptions(args));

if (isRunAsScript(import.meta.url)) {
  if (!findChromium()) installFromDebian(['chromium']);
  if (!findChromium()) attempt('npx playwright-core install chromium');
  if (!findChromium()) {
    console.error('The browser tests need Chromium or Chrome. Install one, or set CHROME_PATH.');
    process.exit(1);
  }
}
