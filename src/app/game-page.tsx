import { useEffect, useState } from 'preact/hooks';
import { openPack } from '../shelf/open-pack.ts';
import type { ShelfEntry } from '../shelf/shelf.ts';
import { type Site, shippedPackPath } from '../shelf/site.ts';
import { Loading, useOpened } from '../ui/index.ts';
import { fetchPack } from './fetch-pack.ts';
import { offerOf } from './offer.ts';
import { ProblemPage } from './problem-page.tsx';
import type { Router } from './router.ts';

interface GamePageProps {
  readonly entry: ShelfEntry;
  readonly site: Site;
  readonly router: Router;
}

/** Loads a game and its pack, and shows it, or else what is wrong. */
export function GamePage({ entry, site, router }: GamePageProps) {
  const [failure, setFailure] = useState<{ error: unknown }>();
  const fail = (error: unknown) => setFailure({ error });
  const leave = () => router.go([]);
  const { saveKey, path } = offerOf(entry, site);
  const loaded = useOpened(() => load(entry, path), fail, [entry]);

  useEffect(() => {
    document.title = loaded?.title ?? entry.title;
  }, [loaded, entry]);

  if (failure) return <ProblemPage error={failure.error} onLeave={leave} />;
  if (!loaded) return <Loading />;
  const { Screen, ...props } = loaded;
  return (
    <Screen
      {...props}
      saveKey={saveKey}
      path={router.path.value.slice(1)}
      navigate={(to, options) => router.go([entry.id, ...to], options)}
      leave={leave}
      fail={fail}
    />
  );
}

async function load(entry: ShelfEntry, path: string) {
  const shippedPath = shippedPackPath(entry.id);
  const [{ Screen }, fallback, own] = await Promise.all([
    entry.view(),
    fetchPack(shippedPath),
    path === shippedPath ? undefined : fetchPack(path),
  ]);
  const pack = own ?? fallback;
  const { title, contents } = await openPack(pack, () => fallback);
  return { Screen, title, contents, pack, fallback };
}
