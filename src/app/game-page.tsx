import { useEffect, useState } from 'preact/hooks';
import type { ShelfEntry } from '../shelf/shelf.ts';
import type { Site } from '../shelf/site.ts';
import { Loading, useOpened } from '../ui/index.ts';
import { loadGame } from './load-game.ts';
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
  const loaded = useOpened(() => loadGame(entry, site), fail, [entry]);

  useEffect(() => {
    document.title = loaded?.props.title ?? entry.title;
  }, [loaded, entry]);

  if (failure) return <ProblemPage error={failure.error} onLeave={leave} />;
  if (!loaded) return <Loading />;
  const { Screen } = loaded.view;
  return (
    <Screen
      {...loaded.props}
      path={router.path.value.slice(1)}
      navigate={(to, options) => router.go([entry.id, ...to], options)}
      leave={leave}
      fail={fail}
    />
  );
}
