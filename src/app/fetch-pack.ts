import { InputError } from '../core/index.ts';
import { Pack, type PackFiles } from '../formats/index.ts';
import { isPackFile, unzip } from '../formats/internal.ts';
import { SITE_PATH, type Site, shippedPackPath } from '../shelf/site.ts';

/** Without an answer, the shelf has just its shipped games. */
export function fetchSite(): Promise<Site> {
  return fetch(SITE_PATH)
    .then((response) => response.json())
    .catch(() => ({}));
}

export async function fetchPack(path: string): Promise<PackFiles> {
  const response = await fetch(path).catch(() => undefined);
  if (response?.status === 422) throw new InputError(await response.json());
  const body = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  if (!body) {
    throw InputError.at({ file: path }, 'cannot be fetched; check the connection, and reload');
  }
  return unzip(new Uint8Array(body), path, isPackFile);
}

export async function fetchShipped(game: string): Promise<Pack> {
  return new Pack(await fetchPack(shippedPackPath(game)));
}
