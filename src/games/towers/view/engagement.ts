import { signal as createSignal, type Signal } from '@preact/signals';
import { keepSaved, type Slot, savingOf } from 'gridwright/storage';
import type { TowersPlay } from '../game.ts';
import { starsOf } from '../rules/ending.ts';
import type { Art } from './art.ts';
import { soundEvent } from './battle-sounds.ts';
import { Commander } from './commander.ts';
import { Controls } from './controls.ts';
import { frameBattlefield, limitCamera } from './framing.ts';
import { LiveBattle } from './live-battle.ts';
import { type Readout, readOut } from './readout.ts';
import type { Venue } from './venue.ts';
import { World } from './world/world.ts';

export type Overlay = 'under-way' | 'elsewhere' | 'menu' | 'settings' | 'restart';

/** A battle that the player is in: its picture, controls, sound and saving, wired together. */
export interface Engagement {
  readonly venue: Venue;
  readonly art: Art;
  readonly live: LiveBattle;
  readonly commander: Commander;
  readonly readout: Signal<Readout>;
  /** The dialog that covers the battle, and holds it still. */
  readonly overlay: Signal<Overlay | undefined>;
  /** The wave that was last announced. */
  readonly banner: Signal<{ readonly wave: number; readonly bonus: number } | undefined>;
}

export function engage(
  venue: Venue,
  art: Art,
  play: TowersPlay,
  slot: Slot<unknown>,
  signal: AbortSignal,
): Engagement {
  const { stage, host, progress, levels, sounds } = venue;
  const { match, level } = play;
  const live = new LiveBattle(play);
  const commander = new Commander(live, venue.sound);
  const world = new World(stage, art, live, signal);
  const teaches = level.id === levels[0].id && progress.best(level.id, play.mode) === undefined;
  const readout = createSignal(readOut(live, commander, teaches));
  const overlay: Engagement['overlay'] = createSignal(undefined);
  const banner: Engagement['banner'] = createSignal(undefined);
  const onMenu = () => {
    if (!match.outcome) overlay.value = 'menu';
  };
  const controls = new Controls({ stage, host, art, live, commander, onMenu }, signal);

  const isTouch = host.input.value === 'touch';
  frameBattlefield(stage.camera, world.land, live.battle, isTouch);
  venue.tune('march', true);
  keepSaved(savingOf(play), slot, signal, () => {
    if (!match.outcome) overlay.value = 'elsewhere';
  });

  const stopListening = match.listen((event) => {
    soundEvent(event, level.data, stage.camera, host.mixer, sounds);
    if (event.type === 'wave-started') banner.value = event;
  });
  signal.addEventListener('abort', stopListening);
  const pauseIfHidden = () => {
    if (document.hidden) live.isPaused.value = true;
  };
  document.addEventListener('visibilitychange', pauseIfHidden, { signal });

  stage.onFrame((seconds) => {
    live.isHeld = overlay.value !== undefined;
    limitCamera(stage.camera, world.land, isTouch);
    controls.steer(seconds);
    world.advance(seconds, controls.pointing);

    const now = readOut(live, commander, teaches);
    if (JSON.stringify(now) === JSON.stringify(readout.value)) return;
    if (now.outcome !== readout.value.outcome) finish(now.outcome === 'won');
    readout.value = now;
  }, signal);

  function finish(isWon: boolean): void {
    commander.close();
    venue.tune(isWon ? 'victory' : 'defeat');
    if (isWon) void progress.record(level.id, play.mode, starsOf(level.data, match.state));
  }

  return { venue, art, live, commander, readout, overlay, banner };
}
