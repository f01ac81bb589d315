import { Problems } from '../../core/index.ts';
import { Pack } from '../../formats/index.ts';

interface FetchOptions {
  readonly signal?: AbortSignal;
  /** Hears what share of the files has arrived. */
  onProgress?(share: number): void;
}

/**
 * Fetches a pack's files side by side, while the page goes on. `files` has their addresses by their paths,
 * of which anything up to a folder `pack` is dropped.
 *
 * @throws {InputError} that names each file which cannot be fetched.
 */
export async function fetchPack(
  files: Readonly<Record<string, string>>,
  { signal, onProgress }: FetchOptions = {},
): Promise<Pack> {
  const wanted = Object.entries(files);
  const arrived = new Map<string, Uint8Array>();
  const problems = new Problems();
  await Promise.all(
    wanted.map(async ([path, address]) => {
      const file = path.replace(/^(?:.*?\/)?pack\//, '');
      const bytes = await fetch(address, { signal })
        .then((response) => (response.ok ? response.arrayBuffer() : undefined))
        .catch(() => undefined);
      if (!bytes)
        return problems.error({ file }, 'cannot be fetched; check the connection, and reload');
      arrived.set(file, new Uint8Array(bytes));
      onProgress?.(arrived.size / wanted.length);
    }),
  );
  signal?.throwIfAborted();
  problems.throwIfErrors();
  return new Pack(arrived);
}
