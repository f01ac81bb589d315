import { it } from 'vitest';
import { SHELF } from '../../src/shelf/shelf.ts';
import { useShelf } from '../browser/browser.fixture.ts';
import { tourMenus } from '../browser/tour.fixture.ts';

const visit = useShelf({ hasSound: true });

// test/long has the arcade, whose games share their menus.
it.each(SHELF.filter(({ kind }) => kind !== 'arcade'))(
  '$title has no serious fault of access',
  (entry) => tourMenus(visit, entry),
);
