import type { GameProps } from '../ui/index.ts';
import type { Router } from '../ui/internal.ts';
import type { Offer } from './offer.ts';

/** What a page that shows one game is given. */
export interface PageProps {
  readonly offer: Offer;
  readonly router: Router;
  /** Goes to the shelf, if the site has one. */
  leave?(): void;
}

/** Where a game's screen is in the page's address, and its ways from there. */
export function placeOf({
  offer,
  router,
  leave,
}: PageProps): Pick<GameProps, 'path' | 'navigate' | 'leave'> {
  // A site of one game shows it at any address.
  const [id, ...path] = router.path.value;
  return {
    path: id === offer.id ? path : [],
    navigate: (to, options) => router.go([offer.id, ...to], options),
    leave,
  };
}
