import { arcadeGame } from 'gridwright/arcade';

export const game = arcadeGame({
  id: 'bunny',
  controls: {},
  start: () => ({}),
  tick() {},
  outcome: () => undefined,
  score: () => 0,
  bot: () => ({}),
});
