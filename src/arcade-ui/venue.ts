import type { ArcadeGame } from '../arcade/index.ts';
import type { PackContents } from '../core/index.ts';
import { readSounds } from '../formats/index.ts';
import { MAP_ENDINGS } from '../formats/internal.ts';
import { clamp } from '../math/index.ts';
import { Atlas, Gallery, Stage } from '../stage/index.ts';
import { Progress } from '../storage/index.ts';
import type { Decor, GameProps, Host, Keymap } from '../ui/index.ts';
import { type Bound, bind, keymapOf } from './bindings.ts';
import type { ArcadeLook, Kit } from './look.ts';
import type { ShowMap } from './maps.ts';
import { Pictures } from './pictures.ts';

/** All that an action game's screens share, from entering the game to leaving it. */
export interface Venue extends PackContents, Pick<GameProps, 'saveKey' | 'fail'> {
  readonly game: ArcadeGame;
  readonly look: ArcadeLook;
  readonly bound: readonly Bound[];
  readonly keymap: Keymap;
  readonly host: Host;
  readonly stage: Stage;
  readonly atlas: Atlas;
  readonly pictures: Pictures;
  /** If the pack has Tiled maps. */
  readonly showMap: ShowMap | undefined;
  readonly decor: Decor;
  readonly progress: Progress;
  /** A name that the pack has no sound or tune for is silence. `pan` is from -1 to 1. */
  sound(name: string, pan?: number): void;
  tune(name: string, loop?: boolean): void;
}

export interface Parts {
  readonly game: ArcadeGame;
  readonly look: ArcadeLook | ((kit: Kit) => Promise<ArcadeLook>);
}

export async function openVenue(
  { game, look: given }: Parts,
  element: HTMLElement,
  host: Host,
  { pack, fallbacks, saveKey, fail, contents }: GameProps,
  signal: AbortSignal,
): Promise<Venue> {
  const packs = [pack, ...fallbacks];
  const { effects, tunes } = readSounds(pack, ...fallbacks);
  const stage = await Stage.open(element, signal);
  const kit = { pack, fallbacks, saveKey, fail, host, stage, signal };
  const look = typeof given === 'function' ? await given(kit) : given;
  const bound = bind(game.controls, look.bindings);
  // By the whole screen, as the window may yet fill it, or be turned.
  const zoom =
    Math.max(screen.width, screen.height, innerWidth) / Math.max(look.size.width, look.size.height);
  const atlas = new Atlas(clamp(zoom * devicePixelRatio, 1, 4), signal);
  const hasMaps = MAP_ENDINGS.some((ending) => pack.namesEndingIn(ending).length > 0);
  const [pictures, showMap, progress] = await Promise.all([
    Pictures.load(packs, new Gallery(packs), atlas),
    hasMaps ? import('./maps.ts').then(({ loadMaps }) => loadMaps(pack)) : undefined,
    Progress.load(host.store, saveKey),
    // Lettering is painted once, so its font has to be there first.
    document.fonts.load('1em "Lilita One"').catch(() => {}),
  ]);
  signal.addEventListener('abort', () => host.mixer.stopMusic());

  return {
    ...{ game, look, bound, host, stage, atlas, pictures, showMap, progress, saveKey, fail },
    levels: contents.levels,
    keymap: keymapOf(game.id, bound),
    decor: { glyphs: new Map(), isCrisp: false, credits: [] },
    sound: (name, pan) => host.mixer.play(effects.get(name), { pan }),
    tune: (name, loop = false) => host.mixer.playTune(tunes.get(name), { loop }),
  };
}
