import { arcadeView } from 'gridwright/arcade-ui';
import { game } from './rules.ts';
import { storyPanel } from './view-story.tsx';
import { words } from './words.ts';

export const view = arcadeView(game, async (kit) => ({
  size: { width: 720, height: 720 },
  words,
  crest: ['paper', 'lens'],
  Panel: storyPanel(kit),
  gauges: ({ minutes }) => [{ name: 'minutes', picture: 'bus', value: minutes }],
  // It is seen behind the title. In a play the panel covers it.
  draw: (scene) => scene.backdrop('house'),
}));
