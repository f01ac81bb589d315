import { signal as createSignal, type Signal } from '@preact/signals';
import { verdict } from 'gridwright/core';
import { keepSaved, type Slot, savingOf } from 'gridwright/storage';
import { starsOf } from '../rules/ending.ts';
import type { Art } from './art.ts';
import { soundEvent } from './battle-sounds.ts';
import { Commander } from './commander.ts';
import { Controls } from './controls.ts';
import { frameBattlefield, limitCamera } from './framing.ts';
import type { LiveBattle } from './live-battle.ts';
import { type Readout, readOut } from './readout.ts';
import type { Venue } from './venue.ts';
import { World } from './world/world.ts';

export type Overlay =
  'under-way' | 'elsewhere' | 'menu' | 'settings' | 'restart' | 'share' | 'ending';

/** The last blow is seen, and a click meant for the map never lands on a button. */
const ENDING_PAUSE_MS = 900;

/** A battle on the screen: its picture, controls, sound and saving, wired together. */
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

/** Without a slot, as for a replay, neither the battle nor its stars are kept. */
export function engage(
  venue: Venue,
  art: Art,
  live: LiveBattle,
  signal: AbortSignal,
  slot?: Slot<unknown>,
): Engagement {
  const { stage, host, progress, levels, sounds } = venue;
  const { play, takesOrders } = live;
  const { match, level } = play;
  const commander = new Commander(live, venue.sound);
  const world = new World(stage, art, live, signal);
  const teaches =
    takesOrders && level.id === levels[0].id && progress.best(level.id, play.mode) === undefined;
  const readout = createSignal(readOut(live, commander, teaches));
  const overlay: Engagement['overlay'] = createSignal(undefined);
  const banner: Engagement['banner'] = createSignal(undefined);
  const onMenu = () => {
    if (!match.outcome || !takesOrders) overlay.value = 'menu';
  };
  const controls = new Controls({ stage, host, art, live, commander, onMenu }, signal);

  const isTouch = host.input.value === 'touch';
  frameBattlefield(stage.camera, world.land, live.battle, isTouch, !takesOrders);
  venue.tune('march', true);
  if (slot) {
    keepSaved(savingOf(play), slot, signal, () => {
      if (!match.outcome) overlay.value = 'elsewhere';
    });
  }
  // A replay may have nothing in it.
  if (live.isOver) finish();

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
    if (now.isOver && !readout.value.isOver) finish();
    readout.value = now;
  }, signal);

  function finish(): void {
    commander.close();
    const timer = setTimeout(() => {
      overlay.value = 'ending';
    }, ENDING_PAUSE_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
    if (!match.outcome) return;
    const isWon = verdict(match.outcome) === 'won';
    venue.tune(isWon ? 'victory' : 'defeat');
    if (isWon && slot) void progress.record(level.id, play.mode, starsOf(level.data, match.state));
  }

  return { venue, art, live, commander, readout, overlay, banner };
}
