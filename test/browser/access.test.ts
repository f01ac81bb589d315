import { it } from 'vitest';
import { SHELF } from '../../src/shelf/shelf.ts';
import { useShelf } from './browser.fixture.ts';
import { tourMenus } from './tour.fixture.ts';

const visit = useShelf();

// test/long has the arcade, whose games share their menus.
it.each(SHELF.filter(({ kind }) => kind !== 'arcade'))(
  '$title has no serious fault of access',
  (entry) => tourMenus(visit, entry),
);
