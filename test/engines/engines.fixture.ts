import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { build } from 'vite';
import { launchChromium } from '../../scripts/chromium.js';
import { JSC, pathOf } from '../../scripts/engines.js';
import { folderOf, inRepository } from '../cli/cli.fixture.ts';
import { startFirefox } from './firefox.fixture.ts';

/** `jsc` is the language alone. Safari has these, and no hash depends on how they are made. */
const FOR_JSC = `
globalThis.TextEncoder ??= class {
  encode = (text) => Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
};
globalThis.TextDecoder ??= class {
  decode = (bytes) => decodeURIComponent(escape(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
};
globalThis.structuredClone ??= function copy(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value)) return value.slice();
  if (Array.isArray(value)) return value.map(copy);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copy(part)]));
};
`;

/** A script in which `answer` is the promise of the report on a task, as JSON. */
export async function scriptFor(task) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['gridwright-source'] },
    plugins: [
      {
        name: 'no-views',
        load: (id) => (/\/view(?:-3d)?(?:\/index)?\.tsx?$/.test(id) ? 'export {}' : undefined),
      },
    ],
    build: {
      write: false,
      lib: { entry: inRepository('test/engines/in-engine.ts'), name: 'engine', formats: ['iife'] },
    },
  });
  return `${output[0].code}
    const answer = engine.report(JSON.parse(${JSON.stringify(JSON.stringify(task))}))
      .catch((error) => ({ failure: error + '\\n' + error.stack }))
      .then(JSON.stringify);`;
}

async function inShell(program, script) {
  const desk = folderOf({ 'script.js': script });
  return promisify(execFile)(program, [desk.file('script.js')])
    .then(({ stdout }) => stdout)
    .finally(desk.remove);
}

/** `open` starts a browser on a page that posts its answer back. */
async function inBrowser(script, open) {
  const page = `<!doctype html><meta charset="utf-8">
    <script>
      const post = (body) => fetch('answer', { method: 'POST', body });
      onerror = (failure) => post(JSON.stringify({ failure }));
    </script>
    <script src="script.js"></script>`;
  const server = createServer(async (request, response) => {
    if (request.url === '/') response.setHeader('Content-Type', 'text/html').write(page);
    else if (request.url === '/script.js') response.write(`${script}answer.then(post);`);
    else if (request.url === '/answer') server.emit('answer', await text(request));
    else response.statusCode = 404;
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const answered = once(server, 'answer');
  const browser = await open(server.address().port);
  const crashed = browser.ended.then(() => ['{"failure": "The browser ended with no answer."}']);
  const [answer] = await Promise.race([answered, crashed]);
  await browser.stop();
  server.close().closeAllConnections();
  return answer;
}

async function startChromium(port) {
  const browser = await launchChromium();
  await (await browser.newPage()).goto(`http://127.0.0.1:${port}/`, { waitUntil: 'commit' });
  return { ended: once(browser, 'disconnected'), stop: () => browser.close() };
}

/** Each runs a script of `scriptFor`, and gives its answer. */
export const ENGINES = {
  Node: (script) => inShell(process.execPath, `${script}answer.then(console.log);`),
  Chromium: (script) => inBrowser(script, startChromium),
  Firefox: (script) => inBrowser(script, startFirefox),
  jsc: (script) => inShell(pathOf(JSC), `${FOR_JSC}${script}answer.then(print);`),
};
