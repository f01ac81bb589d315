import { useLayoutEffect } from 'preact/hooks';
import { isReplayLink } from '../formats/internal.ts';
import type { Site } from '../shelf/site.ts';
import { useHost } from '../ui/index.ts';
import type { Router } from '../ui/internal.ts';
import { EFFECTS, EffectsPage } from './effects-page.tsx';
import { GamePage } from './game-page.tsx';
import type { KeptPacks } from './kept-packs.ts';
import { lazyPage } from './lazy-page.tsx';
import { canDraw, NeedsWebGL } from './needs-webgl.tsx';
import { offersOf } from './offer.ts';
import { ShelfPage } from './shelf-page.tsx';

const ReplayPage = lazyPage(async () => (await import('./replay-page.tsx')).ReplayPage);
const WorkshopPage = lazyPage(
  async () => (await import('./workshop/workshop-page.tsx')).WorkshopPage,
);

interface AppProps {
  readonly site: Site;
  readonly router: Router;
  /** A site of one game has no shelf to keep packs on. */
  readonly kept?: KeptPacks;
}

export function App({ site, router, kept }: AppProps) {
  const shipped = offersOf(site);
  const offers = [...shipped, ...(kept?.offers.value ?? [])];
  const leave = kept && (() => router.go([]));

  const [id, ...path] = router.path.value;
  const { store, dismiss } = useHost();
  // The notice of a damaged save names no game, so it must not follow the player to another.
  useLayoutEffect(
    () => () => {
      dismiss('unreadable');
      store.forget('unreadable');
    },
    [id],
  );

  const link = `#${router.path.value.join('/')}`;
  if (isReplayLink(link)) return <ReplayPage key={link} {...{ link, offers, router, leave }} />;

  if (leave && id === EFFECTS) return <EffectsPage leave={leave} />;
  const named = offers.find((offer) => offer.id === id);
  if (kept && !named) return <ShelfPage offers={shipped} missing={id} {...{ kept, router }} />;

  const offer = named ?? offers[0];
  const { flat } = offer.entry;
  if (flat && !canDraw(offer.entry))
    return (
      <NeedsWebGL onFlat={() => router.go([flat, ...path], { replace: true })} onLeave={leave} />
    );
  const Page = offer.isWatched ? WorkshopPage : GamePage;
  return <Page key={offer.id} {...{ offer, router, leave }} />;
}
