import { seatBot, startPlay } from 'gridwright/core';
import { prefersCalm } from 'gridwright/stage';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import { frameBackdrop, limitCamera } from './framing.ts';
import { LiveBattle } from './live-battle.ts';
import type { Venue } from './venue.ts';
import { World } from './world/world.ts';

/** The battle is joined at its height, if this machine gets there in time. */
const JOIN_AT = { share: 0.6, round: 7, milliseconds: 400 };

/** Has the default bot play the first level, over and over, until the signal aborts. */
export function playBackdrop(venue: Venue, signal: AbortSignal): void {
  const { game, stage, art, levels, host } = venue;
  const [level] = levels;
  const height = level.data.endless
    ? JOIN_AT.round
    : Math.floor(level.data.waves.length * JOIN_AT.share);
  let round = new AbortController();
  signal.addEventListener('abort', () => round.abort());

  function start(seed: number): void {
    const play = startPlay(game, level, { seed });
    const live = new LiveBattle(play, seatBot(play, game.bots[0]));
    const deadline = performance.now() + JOIN_AT.milliseconds;
    const isEarly = () => play.match.state.wave < height;
    while (isEarly() && !play.match.outcome && performance.now() < deadline)
      live.skip(TICKS_PER_SECOND);
    if (play.match.state.wave > 0) live.skip(10 * TICKS_PER_SECOND);
    live.isPaused.value = prefersCalm();

    const world = new World(venue, art, live, round.signal);
    let overFor = 0;
    let framedFor = '';
    stage.onFrame((seconds) => {
      const screen = JSON.stringify(stage.camera.screen);
      if (screen !== framedFor) {
        limitCamera(stage.camera, world.land, host.input.value === 'touch');
        frameBackdrop(stage.camera, live.battle);
        framedFor = screen;
      }
      world.advance(seconds);
      if (play.match.outcome) overFor += seconds;
      if (overFor < 3) return;
      round.abort();
      round = new AbortController();
      start(seed + 1);
    }, round.signal);
  }

  start(1);
}
