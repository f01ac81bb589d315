import { unzipSync } from 'fflate';
import { InputError } from '../core/index.ts';
import { Pack } from '../formats/index.ts';
import { SITE_PATH, type Site } from '../shelf/site.ts';

/** Without an answer, the shelf has just its shipped games. */
export function fetchSite(): Promise<Site> {
  return fetch(SITE_PATH)
    .then((response) => response.json())
    .catch(() => ({}));
}

/** Fetches a pack from the app's own server, which has held it to the limits. */
export async function fetchPack(path: string): Promise<Pack> {
  const response = await fetch(path).catch(() => undefined);
  if (response?.status === 422) throw new InputError(await response.json());
  if (!response?.ok) {
    throw InputError.at({ file: path }, 'cannot be fetched; check the connection, and reload');
  }
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  return new Pack(new Map(Object.entries(files)));
}
