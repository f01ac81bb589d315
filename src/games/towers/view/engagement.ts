import { signal as createSignal, type Signal } from '@preact/signals';
import { recordSave, verdict } from 'gridwright/core';
import { keepSaved, savingOf, type UnderWaySlot } from 'gridwright/storage';
import { starsOf, waveReached } from '../rules/ending.ts';
import type { Art } from './art.ts';
import { BattleNotes } from './battle-notes.ts';
import { soundEvent } from './battle-sounds.ts';
import { Commander } from './commander.ts';
import { Controls } from './controls.ts';
import { frameBattlefield, limitCamera } from './framing.ts';
import { hintFor } from './hints.ts';
import type { Land } from './land/index.ts';
import type { LiveBattle } from './live-battle.ts';
import { type Readout, readOut } from './readout.ts';
import { variantName } from './variant.ts';
import type { Venue } from './venue.ts';
import { World } from './world/world.ts';

export type Overlay =
  | 'under-way'
  | 'elsewhere'
  | 'menu'
  | 'settings'
  | 'restart'
  | 'share'
  | 'waves'
  | 'card'
  | 'ending';

/** The last blow is seen, and a click meant for the map never lands on a button. */
const ENDING_PAUSE_MS = 900;

/** A battle on the screen: its picture, controls, sound and saving, wired together. */
export interface Engagement {
  readonly venue: Venue;
  readonly art: Art;
  readonly land: Land;
  readonly live: LiveBattle;
  readonly commander: Commander;
  readonly notes: BattleNotes;
  readonly readout: Signal<Readout>;
  /** The dialog that covers the battle, and holds it still. */
  readonly overlay: Signal<Overlay | undefined>;
  /** The wave that was last announced. */
  readonly banner: Signal<{ readonly wave: number; readonly bonus: number } | undefined>;
  readonly showsMinimap: Signal<boolean>;
  /** A small screen shows the timeline only when it is wanted. */
  readonly showsTimeline: Signal<boolean>;
}

/** Without a slot, as for a replay, neither the battle nor its stars are kept. */
export function engage(
  venue: Venue,
  { art, music }: { art: Art; music: string },
  live: LiveBattle,
  signal: AbortSignal,
  slot?: UnderWaySlot,
): Engagement {
  const { stage, host, progress, levels, sounds, look } = venue;
  const { play, takesOrders, rewinder } = live;
  const { match, level } = play;
  const isFromBar = look.building === 'bar';
  const isTouch = host.input.value === 'touch';
  const variant = variantName(match.setup);
  const teaches =
    takesOrders && level.id === levels[0].id && progress.best(level.id, variant) === undefined;

  const commander = new Commander(live, venue.sound, isFromBar);
  const world = new World(venue, art, live, signal);
  const notes = new BattleNotes(play, signal);
  const read = () =>
    readOut(live, commander, teaches ? hintFor(live.battle, isFromBar) : undefined);
  const readout = createSignal(read());
  const overlay: Engagement['overlay'] = createSignal(undefined);
  // A first round starts with the match, before anybody can listen.
  const opensWithRound = match.tick === 0 && level.data.rounds;
  const banner: Engagement['banner'] = createSignal(
    opensWithRound ? { wave: 1, bonus: 0 } : undefined,
  );
  const showsMinimap = createSignal(!isFromBar || isTouch);
  const showsTimeline = createSignal(false);
  const onMenu = () => {
    overlay.value = match.outcome ? 'ending' : 'menu';
  };
  const onMinimap = () => {
    showsMinimap.value = !showsMinimap.value;
  };
  const controls = new Controls({ stage, host, art, live, commander, onMenu, onMinimap }, signal);
  let endingTimer: ReturnType<typeof setTimeout> | undefined;
  let jumps = rewinder.jumps.value;

  frameBattlefield(stage.camera, world.land, live.battle, isTouch, !takesOrders);
  venue.playMusic(music);
  const saving = { ...savingOf(play), keepScore, recordEnd: () => recordSave(play) };
  const save =
    slot &&
    keepSaved(saving, slot, signal, () => {
      if (!match.outcome) overlay.value = 'elsewhere';
    });
  // A replay may have nothing in it. A designer who has just turned a figure wants no dialog.
  if (live.isOver && !takesOrders) finish();

  const stopListening = match.listen((event) => {
    soundEvent(event, live.battle, stage.camera, host.mixer, sounds);
    if ('harm' in event) rewinder.markSetback();
    if (event.type !== 'wave-started') return;
    banner.value = event;
    if (match.state.endless) void keepScore();
  });
  signal.addEventListener('abort', () => {
    stopListening();
    clearTimeout(endingTimer);
  });
  const pauseIfHidden = () => {
    if (document.hidden) live.isPaused.value = true;
  };
  document.addEventListener('visibilitychange', pauseIfHidden, { signal });

  stage.onFrame((seconds) => {
    if (jumps !== rewinder.jumps.value) forgetMoment();
    live.isHeld = overlay.value !== undefined;
    limitCamera(stage.camera, world.land, isTouch);
    controls.steer(seconds);
    world.advance(seconds, controls.pointing);
    rewinder.sync();
    notes.sync();

    const now = read();
    if (JSON.stringify(now) === JSON.stringify(readout.value)) return;
    if (now.isOver && !readout.value.isOver) finish();
    if (!now.isOver && readout.value.isOver) reopen();
    if (!now.inspected) commander.inspected.value = undefined;
    readout.value = now;
  }, signal);

  /** What was picked or announced belongs to the moment that the playhead has left. */
  function forgetMoment(): void {
    jumps = rewinder.jumps.value;
    commander.close();
    commander.rebuff.value = undefined;
    banner.value = undefined;
  }

  function finish(): void {
    commander.close();
    endingTimer = setTimeout(() => {
      overlay.value = 'ending';
    }, ENDING_PAUSE_MS);
    if (!match.outcome) return;
    venue.tune(verdict(match.outcome) === 'won' ? 'victory' : 'defeat');
    save?.({ isForced: true });
  }

  function reopen(): void {
    clearTimeout(endingTimer);
    if (overlay.value === 'ending') overlay.value = undefined;
    venue.playMusic(music);
  }

  /** An endless battle scores the wave that it has reached, and another its stars. */
  function keepScore(): Promise<boolean> | undefined {
    const { state } = match;
    const score = state.endless ? waveReached(state) : starsOf(level.data, state);
    return slot && score > 0 ? progress.record(level.id, variant, score) : undefined;
  }

  return {
    venue,
    art,
    land: world.land,
    live,
    commander,
    notes,
    readout,
    overlay,
    banner,
    showsMinimap,
    showsTimeline,
  };
}
