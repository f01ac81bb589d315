import { signal as createSignal, type Signal } from '@preact/signals';
import type { Pack } from 'gridwright/formats';
import { readSounds, type Sounds } from 'gridwright/formats';
import { Atlas, Easel, Gallery, Stage } from 'gridwright/stage';
import { Progress } from 'gridwright/storage';
import { type Decor, type GameProps, type Host, openDecor, type Workshop } from 'gridwright/ui';
import type { TowersGame } from '../game.ts';
import type { Look } from '../pack/read-look.ts';
import type { PackLevel, TowersContents } from '../pack/read-pack.ts';
import { type Art, Studio } from './art.ts';
import { artDensity } from './framing.ts';
import { type Lands, openLands } from './land/index.ts';
import { applyLook } from './scenes/apply-look.ts';
import { Jukebox } from './scenes/jukebox.ts';
import { openTroupe, type Troupe } from './scenes/troupe.ts';

/** All that the title and the battles share, from entering the game to leaving it. */
export interface Venue {
  readonly game: TowersGame;
  readonly pack: Pack;
  readonly look: Look;
  readonly decor: Decor;
  readonly troupe: Troupe;
  readonly jukebox: Jukebox;
  /** How the last battle was played, which the choice of levels then offers first. */
  readonly lastVariant: Signal<string | undefined>;
  readonly host: Host;
  readonly stage: Stage;
  readonly studio: Studio;
  /** For the pack's first level. */
  readonly art: Art;
  readonly landOf: Lands;
  readonly sounds: Sounds;
  readonly progress: Progress;
  readonly levels: readonly PackLevel[];
  readonly saveKey: string;
  readonly workshop?: Workshop;
  sound(name: string): void;
  tune(name: string, loop?: boolean): void;
  /** Plays a level's music, until another tune is asked for. */
  playMusic(name: string): void;
}

export async function openVenue(
  element: HTMLElement,
  host: Host,
  {
    game,
    pack,
    fallbacks,
    contents: { levels, look },
    saveKey,
    workshop,
  }: GameProps<TowersContents>,
  signal: AbortSignal,
): Promise<Venue> {
  const lettering = await applyLook(look, signal);
  const gallery = new Gallery([pack, ...fallbacks]);
  const sounds = readSounds(pack, ...fallbacks);
  const jukebox = new Jukebox(host.mixer, sounds.tunes);
  const stage = await Stage.open(element, signal);
  const density = artDensity(stage.camera.screen, host.input.value === 'touch');
  const studio = new Studio(new Easel(gallery, new Atlas(density, signal, lettering), look), look);
  const [art, progress, troupe, landOf, decor] = await Promise.all([
    studio.artFor(levels[0].data, levels[0].landscape),
    Progress.load(host.store, saveKey),
    openTroupe(look.scenes, gallery, host.store, saveKey),
    openLands(pack, { levels, look }),
    openDecor({ game, pack, fallbacks }, look, gallery),
  ]);
  signal.addEventListener('abort', () => host.mixer.stopMusic());

  return {
    // The shelf shows only these rules with this view.
    game: game as TowersGame,
    pack,
    look,
    decor,
    troupe,
    jukebox,
    lastVariant: createSignal(undefined),
    host,
    stage,
    studio,
    art,
    landOf,
    sounds,
    progress,
    levels,
    saveKey,
    workshop,
    sound: (name) => host.mixer.play(sounds.effects.get(name)),
    tune: (name, loop) => jukebox.playTune(name, loop),
    playMusic: (name) => jukebox.playMusic(name),
  };
}
