import { showGame } from 'gridwright/ui';
import { game } from './rules.ts';
import { view } from './view.ts';

const files = import.meta.glob<string>('../pack/**', {
  eager: true,
  query: '?url',
  import: 'default',
});

void showGame({ title: 'Rain', game, view, files });
