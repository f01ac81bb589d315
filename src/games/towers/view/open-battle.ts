import { resumeSave, startPlay } from 'gridwright/core';
import type { Point } from 'gridwright/math';
import { openUnderWay } from 'gridwright/storage';
import { freshSeed } from 'gridwright/ui';
import type { TowersPlay } from '../game.ts';
import type { PackLevel } from '../pack/read-pack.ts';
import { engage } from './engagement.ts';
import { LiveBattle } from './live-battle.ts';
import { setupNamed } from './variant.ts';
import type { Venue } from './venue.ts';

/** Where a battle is taken up. With `ask`, the player chooses if there is a save. */
export type Opening = 'start' | 'save' | 'ask';

/** How a battle stood on the screen when its pack was edited. */
interface Standing {
  readonly play: TowersPlay;
  readonly isPaused: boolean;
  readonly speed: number;
  readonly centre: Point;
  readonly zoom: number;
}

/** Puts a level's battle on the screen: a new one, the saved one, or the one from before an edit. */
export async function openBattle(
  venue: Venue,
  { level, variant, from }: { level: PackLevel; variant: string; from: Opening },
  signal: AbortSignal,
) {
  const { game, host, saveKey, stage, workshop } = venue;
  const slot = await openUnderWay(host.store, saveKey, { level: level.id, mode: variant }, (save) =>
    resumeSave(game, save, 'save'),
  );
  const handover = workshop?.handover<Standing>(`${level.id}/${variant}`);
  const before = handover?.found;
  const earlier = before?.play ?? (from === 'start' ? undefined : slot.found);
  const setup = setupNamed(variant, level.data);
  const play = earlier
    ? ((await workshop?.retrace(earlier, level, signal))?.play ?? earlier)
    : startPlay(game, level, { mode: setup.mode, seed: freshSeed(), setup });
  const art = await venue.studio.artFor(play.level.data, level.landscape);
  signal.throwIfAborted();

  const live = new LiveBattle(play);
  const engagement = engage(venue, { art, music: level.music }, live, signal, slot);
  if (before) {
    live.isPaused.value = before.isPaused || live.isOver;
    live.speed.value = before.speed;
    stage.camera.lookAt(before.centre, before.zoom);
  } else if (play.match.outcome && play === slot.found) {
    engagement.overlay.value = 'ending';
  } else if (earlier) {
    if (from === 'ask') engagement.overlay.value = 'under-way';
    // Time that runs would give up what lies ahead of a battle that was left in its past.
    live.isPaused.value = from !== 'ask' || live.rewinder.isBehind;
  }
  handover?.offer(() => {
    const { centre, zoom } = stage.camera;
    // A battle that an edit has ended stays where it is when the next edit lets it go on.
    const isPaused = live.isPaused.value || live.isOver || live.isHeld;
    return { play, isPaused, speed: live.speed.value, centre, zoom };
  }, signal);
  return { ...engagement, isNew: !earlier };
}
