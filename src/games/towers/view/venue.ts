import { readSounds, type Sounds } from 'gridwright/audio';
import type { Contents, Level as PackLevel } from 'gridwright/core';
import { Stage } from 'gridwright/stage';
import { Progress } from 'gridwright/storage';
import type { GameProps, Host } from 'gridwright/ui';
import type { Level } from '../rules/level.ts';
import { type Art, Studio } from './art.ts';
import { artDensity } from './framing.ts';

/** All that the title and the battles share, from entering the game to leaving it. */
export interface Venue {
  readonly host: Host;
  readonly stage: Stage;
  readonly studio: Studio;
  /** For the pack's levels as they are now. */
  readonly art: Art;
  readonly sounds: Sounds;
  readonly progress: Progress;
  readonly levels: readonly PackLevel<Level>[];
  readonly saveKey: string;
  sound(name: string): void;
  tune(name: string, loop?: boolean): void;
}

export async function openVenue(
  element: HTMLElement,
  host: Host,
  { pack, fallback, contents: { levels }, saveKey }: GameProps<Contents<Level>>,
  signal: AbortSignal,
): Promise<Venue> {
  const sounds = readSounds(pack, fallback);
  const stage = await Stage.open(element, signal);
  const density = artDensity(stage.camera.screen, host.input.value === 'touch');
  const studio = new Studio([pack, fallback], density, signal);
  const [art, progress] = await Promise.all([
    studio.artFor(levels[0].data),
    Progress.load(host.store, saveKey),
  ]);
  signal.addEventListener('abort', () => host.mixer.stopTune());

  return {
    host,
    stage,
    studio,
    art,
    sounds,
    progress,
    levels,
    saveKey,
    sound: (name) => host.mixer.play(sounds.effects.get(name)),
    tune: (name, loop = false) => host.mixer.playTune(sounds.tunes.get(name), { loop }),
  };
}
