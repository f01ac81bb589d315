import { isReplayLink } from '../formats/index.ts';
import { onShelf } from '../shelf/shelf.ts';
import type { Site } from '../shelf/site.ts';
import { GamePage } from './game-page.tsx';
import { isOffered } from './offer.ts';
import { ReplayPage } from './replay-page.tsx';
import type { Router } from './router.ts';
import { ShelfPage } from './shelf-page.tsx';

export function App({ site, router }: { site: Site; router: Router }) {
  const hash = `#${router.path.value.join('/')}`;
  if (isReplayLink(hash)) return <ReplayPage key={hash} link={hash} site={site} router={router} />;

  const [id] = router.path.value;
  const entry = onShelf(id);
  return entry && isOffered(entry, site) ? (
    <GamePage key={id} entry={entry} site={site} router={router} />
  ) : (
    <ShelfPage site={site} router={router} missing={id} />
  );
}
