import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, it, onTestFinished } from 'vitest';
import { accessCheckOf, button, useShelf } from '../browser/browser.fixture.ts';
import { installed } from '../browser/site.fixture.ts';
import { folderOf, gridwright } from '../cli/cli.fixture.ts';

const visit = useShelf();

const PLAYS = {
  async action(page) {
    await button(page, 'Play').click();
    await page.locator('.instructions').waitFor();
    await page.keyboard.press('ArrowLeft');
    await page.locator('.result').waitFor();
  },
  async grid(page) {
    await page.getByText('Push each crate').waitFor();
    // U takes the wrong first step back.
    for (const key of 'dusdddddwdss') await page.keyboard.press(key);
    await page.getByText('Solved in 10 steps').waitFor();
    await button(page, 'Settings').click();
    // Its page has light text, which a dialog must not take on.
    const colourOf = (element) => getComputedStyle(element).color;
    expect(await page.getByText('Language').evaluate(colourOf)).toBe(
      await page.locator('body').evaluate(colourOf),
    );
    await button(page, 'Saves').click();
    await (await accessCheckOf(page))('saves', button(page, 'Export'));
  },
};

it.each(Object.keys(PLAYS))(
  'installs, tests, builds and starts the template %s',
  async (template) => {
    const project = folderOf({});
    onTestFinished(project.remove);
    gridwright('new', 'game', project.path, '--template', template);
    const npm = (command) => execSync(`npm ${command}`, { cwd: project.path, encoding: 'utf8' });
    npm('install --no-audit --no-fund');
    expect(npm('test')).toContain('passed');
    expect(JSON.parse(npm('exec --no -- gridwright run . --json')).summary).toBeDefined();
    npm('run build');

    const host = createServer(sirv(project.path)).listen(0, '127.0.0.1');
    await once(host, 'listening');
    onTestFinished(() => host.close());
    const page = await visit('', {
      url: `http://127.0.0.1:${host.address().port}/dist/`,
      serviceWorkers: 'allow',
    });
    await installed(page);
    host.close().closeAllConnections();
    await page.reload();
    await PLAYS[template](page);

    const vite = spawn(process.execPath, ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1'], {
      cwd: project.path,
      env: { ...process.env, NO_COLOR: '1' },
    });
    onTestFinished(() => vite.kill());
    const url = await new Promise((resolve) =>
      vite.stdout.on('data', (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0])),
    );
    await PLAYS[template](await visit('', { url }));
  },
);
