import { arcadeView } from 'gridwright/arcade-ui';
import { game } from './rules.ts';

export const view = arcadeView(game, {
  size: { width: 800, height: 480 },
  words: { en: { motto: '', how: '' } },
  gauges: () => [],
  draw() {},
});
