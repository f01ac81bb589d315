import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { FIREFOX, pathOf } from '../../scripts/engines.js';
import { folderOf } from '../cli/cli.fixture.ts';

const SWITCHED_OFF = [
  'app.normandy.enabled',
  'app.update.auto',
  'browser.aboutwelcome.enabled',
  'browser.newtabpage.enabled',
  'browser.preonboarding.enabled',
  'browser.region.update.enabled',
  'browser.safebrowsing.blockedURIs.enabled',
  'browser.safebrowsing.downloads.enabled',
  'browser.safebrowsing.malware.enabled',
  'browser.safebrowsing.phishing.enabled',
  'browser.search.update',
  'browser.shell.checkDefaultBrowser',
  'datareporting.healthreport.uploadEnabled',
  'datareporting.policy.dataSubmissionEnabled',
  'datareporting.usage.uploadEnabled',
  'dom.push.connection.enabled',
  'extensions.blocklist.enabled',
  'extensions.getAddons.cache.enabled',
  'extensions.systemAddon.update.enabled',
  'extensions.update.enabled',
  'media.gmp-manager.updateEnabled',
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'network.proxy.allow_bypass',
  'network.proxy.failover_direct',
  'toolkit.telemetry.enabled',
  'toolkit.telemetry.unified',
];

/** Whatever is still asked of another host goes to the test's own server as a proxy, and ends there. */
function preferences(port) {
  return {
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [name, false])),
    'app.update.disabledForTesting': true,
    'browser.region.network.url': '',
    'browser.startup.homepage_override.mstone': 'ignore',
    'dom.max_script_run_time': 0,
    'network.dns.disablePrefetch': true,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.trr.mode': 5,
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    'termsofuse.bypassNotification': true,
  };
}

/** Opens the page on a port of loopback in a fresh profile. `ended` settles when Firefox has gone. */
export function startFirefox(port, args = ['--headless']) {
  const lines = Object.entries(preferences(port)).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  const profile = folderOf({ 'user.js': lines.join('') });
  const firefox = spawn(
    pathOf(FIREFOX),
    [
      ...args,
      // Else the process that is started ends at once on Windows.
      ...(process.platform === 'win32' ? ['--wait-for-browser'] : []),
      ...['--no-remote', '--profile', profile.path, `http://127.0.0.1:${port}/`],
    ],
    {
      stdio: 'ignore',
      env: {
        ...process.env,
        // It refuses to run as root in another user's home, which is what a container may have.
        HOME: profile.path,
        MOZ_CRASHREPORTER_DISABLE: '1',
        MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
      },
    },
  );
  const ended = once(firefox, 'exit');
  return {
    ended,
    async stop() {
      firefox.kill();
      await ended;
      profile.remove();
    },
  };
}
