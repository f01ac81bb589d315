import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { trimPixi } from './scripts/trim-pixi.ts';
import { readPackFolder, zipPack } from './src/cli/pack-folder.ts';
import { SITE_PATH, shippedPackPath } from './src/shelf/site.ts';

const inRepository = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const visibleIn = (folder: string) =>
  readdirSync(inRepository(folder)).filter((name) => name[0] !== '.');

/** Puts each shipped pack beside the app as a zip. In development it is zipped at each request. */
function shippedPacks(): Plugin {
  const files = new Map<string, () => string | Uint8Array>([[SITE_PATH, () => '{}']]);
  for (const game of visibleIn('packs')) {
    files.set(shippedPackPath(game), () => zipPack(readPackFolder(inRepository(`packs/${game}`))));
  }
  return {
    name: 'shipped-packs',
    configureServer(server) {
      for (const [path, make] of files) {
        server.middlewares.use(`/${path}`, (_request, response) => response.end(make()));
      }
    },
    generateBundle() {
      for (const [fileName, make] of files)
        this.emitFile({ type: 'asset', fileName, source: make() });
    },
  };
}

/** Vite lists the licences of scripts only. */
function fontLicences(): Plugin {
  const licenceOf = (font: string) =>
    readFileSync(inRepository(`node_modules/@fontsource/${font}/LICENSE`), 'utf8');
  return {
    name: 'font-licences',
    generateBundle() {
      const source = visibleIn('node_modules/@fontsource').map(licenceOf).join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source });
    },
  };
}

export default defineConfig({
  root: inRepository('src/app'),
  base: './',
  plugins: [shippedPacks(), fontLicences(), trimPixi()],
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  resolve: { conditions: ['gridwright-source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: {
    outDir: inRepository('dist/web'),
    emptyOutDir: true,
    manifest: 'manifest.json',
    // three.js comes in one piece.
    chunkSizeWarningLimit: 750,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.md' },
  },
});
