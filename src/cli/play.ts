import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Command } from 'commander';
import { InputError } from '../core/index.ts';
import { onShelf } from '../shelf/index.ts';
import { realPathOf } from './pack-folder.ts';
import { servedSite } from './served-site.ts';
import { createGameServer, createShelfServer } from './server.ts';
import { TARGET_HELP } from './target.ts';
import { wholeNumber } from './usage.ts';

/** A browser keeps saves by address, so the port stays the same from day to day. */
const USUAL_PORT = 4747;
const EVERYWHERE = ['0.0.0.0', '::'];

interface Options {
  readonly port?: number;
  readonly host: string;
  readonly open: boolean;
}

export const playCommand = new Command('play')
  .description('serve the shelf, or one game, and open it in the browser')
  .argument('[target]', `${TARGET_HELP} (default: the shelf)`)
  .option(
    '--port <n>',
    `the port; 0 takes any free one (default: ${USUAL_PORT})`,
    wholeNumber(0, 65_535),
  )
  .option('--host <address>', 'where to listen', '127.0.0.1')
  .option('--no-open', 'only print the address')
  .addHelpText('after', '\nExample:\n  gridwright play ./my-pack --port 8080')
  .action(async (target: string | undefined, options: Options) => {
    const folder = target === undefined || onShelf(target) ? undefined : realPathOf(target);
    const server =
      target === undefined
        ? createShelfServer()
        : createGameServer(await servedSite(target), folder);
    await listen(server, options);

    const { address, port } = server.address() as AddressInfo;
    const url = `http://${hostInUrl(address)}:${port}/`;
    const watching = folder ? 'Save a file of the pack, and the game follows. ' : '';
    const others = EVERYWHERE.includes(address) ? ownAddresses() : [];
    const elsewhere = others.map((other) => `In your network: http://${other}:${port}/\n`).join('');
    console.log(`Playing at ${url}\n${elsewhere}${watching}Press Ctrl+C to stop.`);
    if (options.open) await openBrowser(url);
  });

async function listen(server: Server, { port, host }: Options): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Windows reserves ranges of ports, and denies those.
    if ((code !== 'EADDRINUSE' && code !== 'EACCES') || port !== undefined) {
      const reason = code === 'EADDRINUSE' ? 'the port is in use' : code;
      const message = `cannot listen here (${reason}); try another --port or --host`;
      throw InputError.at({ file: `${host}:${port ?? USUAL_PORT}` }, message);
    }
    console.error(`Port ${USUAL_PORT} is in use. Games saved there will not show on another.`);
    await once(server.listen(0, host), 'listening');
  }
}

function ownAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function hostInUrl(address: string): string {
  if (EVERYWHERE.includes(address)) return 'localhost';
  return address.includes(':') ? `[${address}]` : address;
}

/** A machine with no browser is no reason to stop: the address has been printed. */
async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const opener = await open(url).catch(() => undefined);
  opener?.on('error', () => {});
}
