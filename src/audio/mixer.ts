import type { Sound, Tune } from '../formats/index.ts';
import { type Buses, createBuses } from './buses.ts';
import { EffectsPlayer } from './effects-player.ts';
import { ListPlayer } from './list-player.ts';
import { Playlist } from './playlist.ts';
import { TunePlayer } from './tune-player.ts';

/** A mouse unlocks sound when it goes down, and a finger when it comes up. */
const GESTURES = ['pointerdown', 'pointerup', 'click', 'keydown'];
/** A volume that jumped would click. */
const VOLUME_GLIDE_SECONDS = 0.02;

/** A game that is further from its tune has stalled or jumped, and the tune goes to it. */
const MOST_DRIFT_SECONDS = 1.5;
/** A tune goes on from so much earlier, for the player to find the beat. */
const RUN_UP_SECONDS = 1;

/** Each from 0, silent, to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

/** Where and how loudly an effect sounds. */
export interface SoundOptions {
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  /** From 0 to 1, the default. */
  readonly volume?: number;
}

interface Device {
  readonly context: AudioContext;
  readonly buses: Buses;
  readonly effects: EffectsPlayer;
}

/**
 * A page's sound. Browsers allow none before the first click or key, so the mixer waits for that
 * by itself. Until then, while the tab is hidden, and with no audio device, it is simply silent.
 *
 * @example
 * const { effects, tunes } = readSounds(pack);
 * const mixer = new Mixer();
 * mixer.playTune(tunes.get('march'), { loop: true });
 * mixer.play(effects.get('arrow'), { pan: -0.5 });
 */
export class Mixer {
  readonly #listening = new AbortController();
  #volumes: Volumes = { music: 1, effects: 1 };
  #device: Device | undefined;
  #wanted:
    | { readonly tune: Tune; readonly loop: boolean; readonly from: number }
    | Playlist
    | undefined;
  #music: TunePlayer | ListPlayer | undefined;

  constructor() {
    const { signal } = this.#listening;
    for (const gesture of GESTURES) {
      window.addEventListener(gesture, () => this.#wake(), { capture: true, signal });
    }
    document.addEventListener('visibilitychange', () => this.#followVisibility(), { signal });
  }

  setVolumes({ music, effects }: Volumes): void {
    this.#volumes = { music: clamp(music, 0, 1), effects: clamp(effects, 0, 1) };
    if (!this.#device) return;
    const { context, buses } = this.#device;
    for (const bus of ['music', 'effects'] as const) {
      buses[bus].gain.setTargetAtTime(this.#gainOf(bus), context.currentTime, VOLUME_GLIDE_SECONDS);
    }
  }

  /**
   * Plays an effect at a slightly varied pitch, unless it began in this frame already or too many
   * are sounding. `undefined`, a sound that the pack does not have, plays nothing.
   */
  play(sound: Sound | undefined, { pan = 0, volume = 1 }: SoundOptions = {}): void {
    if (!sound || !this.#device || document.hidden || this.#volumes.effects === 0) return;
    const { context, effects } = this.#device;
    // Sounds given to a halted context would burst out together later. A new one is about to run.
    if (context.state !== 'running' && context.currentTime > 0) return;
    effects.play(sound, clamp(pan, -1, 1), clamp(volume, 0, 1));
  }

  /** Fades out the tune before and starts this one, `from` some seconds in. A tune that is looping already plays on. */
  playTune(
    tune: Tune | undefined,
    { loop = false, from = 0 }: { readonly loop?: boolean; readonly from?: number } = {},
  ): void {
    const before = this.#wanted instanceof Playlist ? undefined : this.#wanted;
    if (loop && before?.loop && before.tune === tune) return;
    this.stopMusic();
    this.#wanted = tune && { tune, loop, from };
    this.#startMusic();
  }

  /** Fades out the music before and goes on with a list. One that is playing already plays on. */
  playTracks(list: Playlist): void {
    if (this.#wanted === list) return;
    this.stopMusic();
    this.#wanted = list;
    this.#startMusic();
  }

  /**
   * Keeps a tune and a game together. Call it each frame with the game's time, or with nothing while that
   * stands still. It answers with the time in the tune that is being heard, if any is.
   *
   * @example
   * clock: ({ time }, isRunning) => mixer.keepTime(song, isRunning ? time : undefined),
   */
  keepTime(tune: Tune | undefined, time: number | undefined): number | undefined {
    const isOn = !(this.#wanted instanceof Playlist) && this.#wanted?.tune === tune;
    if (!tune || time === undefined) {
      if (isOn) this.stopMusic();
      return undefined;
    }
    if (!isOn || Math.abs((this.#heard() ?? time) - time) > MOST_DRIFT_SECONDS)
      this.playTune(tune, { from: Math.min(time, Math.max(0, time - RUN_UP_SECONDS)) });
    return this.#heard();
  }

  /** Fades out the tune or the list. */
  stopMusic(): void {
    this.#music?.stop();
    this.#music = undefined;
    this.#wanted = undefined;
  }

  /** Stops listening and gives the audio device back. The mixer is silent from then on. */
  close(): void {
    this.#listening.abort();
    this.stopMusic();
    this.#device?.context.close().catch(staySilent);
    this.#device = undefined;
  }

  #heard(): number | undefined {
    const context = this.#device?.context;
    if (context?.state !== 'running' || !(this.#music instanceof TunePlayer)) return undefined;
    // Not every browser says how long its speakers take.
    return this.#music.time - (context.outputLatency || 0);
  }

  #wake(): void {
    // Not every event counts as a gesture, Escape for one, and starting early logs a warning.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#device) this.#open();
    // A phone call halts the context too, and only a gesture may resume it.
    this.#followVisibility();
  }

  #open(): void {
    const context = openContext();
    if (!context) return;
    const buses = createBuses(context);
    buses.music.gain.value = this.#gainOf('music');
    buses.effects.gain.value = this.#gainOf('effects');
    this.#device = { context, buses, effects: new EffectsPlayer(buses.effects) };
    this.#startMusic();
  }

  #startMusic(): void {
    if (!this.#device || !this.#wanted) return;
    const { context, buses } = this.#device;
    this.#music =
      this.#wanted instanceof Playlist
        ? new ListPlayer(context, buses.music, this.#wanted)
        : new TunePlayer(buses.music, this.#wanted.tune, this.#wanted.loop, 0, this.#wanted.from);
  }

  #followVisibility(): void {
    const context = this.#device?.context;
    (document.hidden ? context?.suspend() : context?.resume())?.catch(staySilent);
    if (this.#music instanceof ListPlayer) this.#music.setPaused(document.hidden);
  }

  /** Squared, so that equal steps of a slider sound about equal. */
  #gainOf(bus: keyof Volumes): number {
    return this.#volumes[bus] ** 2;
  }
}

function openContext(): AudioContext | undefined {
  try {
    return new AudioContext();
  } catch {
    return undefined;
  }
}

/** A device that is missing or refuses is no reason to stop a game. */
function staySilent(): void {}

/** Web Audio throws on `NaN`, so that counts as 0. */
function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value || 0));
}
