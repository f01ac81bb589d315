import { showGame } from 'gridwright/ui';
import { game } from './rules.ts';
import { view } from './view.tsx';

const files = import.meta.glob<string>('../pack/**', {
  eager: true,
  query: '?url',
  import: 'default',
});

void showGame({ title: 'Crates', game, view, files });
