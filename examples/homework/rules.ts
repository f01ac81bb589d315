import { arcadeGame } from 'gridwright/arcade';

export const game = arcadeGame({
  id: 'homework',
  controls: {},
  start: () => ({}),
  tick() {},
  outcome: () => undefined,
  score: () => 0,
  bot: () => ({}),
});
