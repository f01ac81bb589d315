import { render } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { type Game, InputError, type PackContents, Problems } from '../../core/index.ts';
import { openReplay } from '../../core/internal.ts';
import { type Pack, readReplayLink } from '../../formats/index.ts';
import { isReplayLink } from '../../formats/internal.ts';
import { openPlayOf } from '../../storage/internal.ts';
import { Loading } from '../controls/loading.tsx';
import { inSlices } from '../in-slices.ts';
import { useOpened } from '../use-lifetime.ts';
import { Failure } from './failure.tsx';
import { fetchPack } from './fetch-pack.ts';
import type { GameProps, GameView } from './game-view.ts';
import { openHost, useHost } from './host.ts';
import { Hosted } from './hosted.tsx';
import { Router } from './router.ts';

/** A game with a page to itself. */
export interface LoneGame {
  readonly title: string;
  /** Its id names its saves, so make it one that no other game on the same host has. */
  readonly game: Game &
    PackContents & {
      /** If its levels may come from its files. */
      readPack?(pack: Pack, problems: Problems): Promise<PackContents>;
    };
  readonly view: GameView;
  /** The addresses of its pictures and sounds, by paths that lead through a folder `pack`. */
  readonly files: Readonly<Record<string, string>>;
}

/**
 * Fills the page with a game, which gets its saves, settings, addresses and replay links from here.
 *
 * @example
 * const files = import.meta.glob<string>('../pack/**', { eager: true, query: '?url', import: 'default' });
 * await showGame({ title: 'Rain', game, view, files });
 */
export async function showGame(lone: LoneGame): Promise<void> {
  const host = await openHost();
  const { title, game } = lone;
  document.title = title;
  const games = [{ saveKey: game.id, title, modes: async () => game.modes }];
  render(
    <Hosted host={host} games={games} isAlone>
      <Page {...lone} router={new Router()} />
    </Hosted>,
    document.body.appendChild(document.createElement('main')),
  );
}

function Page({
  title,
  game,
  view: { Screen, Watch },
  files,
  router,
}: LoneGame & { router: Router }) {
  const path = router.path.value;
  const link =
    path[0] === 'replay' && isReplayLink(`#${path.join('/')}`) ? `#${path.join('/')}` : undefined;
  const { store } = useHost();
  const [packFailure, setPackFailure] = useState<{ error: unknown }>();
  // This one lasts until the address changes.
  const [failure, setFailure] = useState<{
    error: unknown;
    at: unknown;
    key?: readonly string[];
  }>();
  function fail(error: unknown): void {
    logBug(error);
    setFailure({ error, at: router.path.peek(), key: openPlayOf(store) });
  }
  useErrorBoundary(fail);

  const [share, onProgress] = useState(0);
  const opened = useOpened(
    async (signal) => {
      const pack = await fetchPack(files, { signal, onProgress });
      return { pack, contents: (await game.readPack?.(pack, new Problems())) ?? game };
    },
    (error) => {
      logBug(error);
      setPackFailure({ error });
    },
    [files],
  );
  const play = useOpened(
    async (signal) =>
      link && inSlices(openReplay(game, readReplayLink(link, 'link'), 'link'), () => {}, signal),
    fail,
    [link],
  );
  if (packFailure) return <Failure error={packFailure.error} />;
  if (failure?.at === path) {
    const { error, key } = failure;
    if (link) return <Failure error={error} onBack={() => router.go([], { replace: true })} />;
    return <Failure error={error} play={key && { key, reopen: () => setFailure(undefined) }} />;
  }
  if (!opened || (link && !play)) return <Loading share={share} />;

  const props: GameProps = {
    ...{ game, title, ...opened, fail, fallbacks: [], saveKey: game.id },
    path: link ? [] : path,
    navigate: (to, options) => router.go(to, options),
  };
  return play ? <Watch {...props} play={play} /> : <Screen {...props} />;
}

function logBug(error: unknown): void {
  if (!(error instanceof InputError)) console.error(error);
}
