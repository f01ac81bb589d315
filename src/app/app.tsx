import { onShelf } from '../shelf/shelf.ts';
import type { Site } from '../shelf/site.ts';
import { GamePage } from './game-page.tsx';
import type { Router } from './router.ts';
import { ShelfPage } from './shelf-page.tsx';

export function App({ site, router }: { site: Site; router: Router }) {
  const [id] = router.path.value;
  const entry = onShelf(id);
  return entry ? (
    <GamePage key={id} entry={entry} site={site} router={router} />
  ) : (
    <ShelfPage site={site} router={router} missing={id} />
  );
}
