import { RemoteOpponent } from 'gridwright/core';
import { readSounds } from 'gridwright/formats';
import { Atlas, Easel, Gallery, Stage } from 'gridwright/stage';
import { Progress } from 'gridwright/storage';
import { applyTheme, type Decor, type GameProps, type Host, openDecor } from 'gridwright/ui';
import type { PackLook } from '../pack/read-look.ts';
import type { TacticsPack } from '../pack/read-pack.ts';
import { Art } from './art.ts';
import { artDensity } from './framing.ts';

/** All that the title, the story and the battles share, from entering the game to leaving it. */
export interface Venue extends Pick<GameProps, 'pack' | 'saveKey' | 'fail' | 'workshop'> {
  readonly host: Host;
  readonly stage: Stage;
  readonly art: Art;
  readonly contents: TacticsPack;
  readonly look: PackLook;
  readonly decor: Decor;
  readonly progress: Progress;
  readonly opponent: RemoteOpponent;
  sound(name: string): void;
  /** A name that the pack has no tune for is silence. */
  tune(name: string, loop?: boolean): void;
}

export async function openVenue(
  element: HTMLElement,
  host: Host,
  { game, pack, fallbacks, contents, saveKey, fail, workshop }: GameProps<TacticsPack>,
  signal: AbortSignal,
): Promise<Venue> {
  const sounds = readSounds(pack, ...fallbacks);
  const { look } = contents;
  const lettering = await applyTheme(look, signal);
  const stage = await Stage.open(element, signal);
  const gallery = new Gallery([pack, ...fallbacks]);
  const atlas = new Atlas(artDensity(stage.camera.screen), signal, lettering);
  const [art, decor, progress] = await Promise.all([
    Art.open(new Easel(gallery, atlas, look), pack, contents),
    openDecor({ game, pack, fallbacks }, look, gallery),
    Progress.load(host.store, saveKey),
  ]);
  signal.throwIfAborted();
  const worker = new Worker(new URL('./enemy.worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => {
    worker.terminate();
    host.mixer.stopMusic();
  });

  return {
    ...{ host, stage, art, pack, contents, progress, saveKey, fail, workshop },
    look,
    decor,
    opponent: new RemoteOpponent(worker),
    sound: (name) => host.mixer.play(sounds.effects.get(name)),
    tune: (name, loop = false) => host.mixer.playTune(sounds.tunes.get(name), { loop }),
  };
}
