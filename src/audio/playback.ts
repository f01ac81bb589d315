import type { SoundLayer } from '../formats/internal.ts';
import { synthesise } from './synthesise.ts';

export function toBuffer(context: BaseAudioContext, layers: readonly SoundLayer[]): AudioBuffer {
  const samples = synthesise(layers, context.sampleRate);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

export interface Playback {
  readonly volume: number;
  /** From -1, left, to 1, right. */
  readonly pan: number;
  /** On the context's clock. By default, now. */
  readonly when?: number;
  /** 2 is twice as fast and an octave higher. */
  readonly rate?: number;
}

/** Plays a buffer once. Its nodes leave the graph when it ends, which the source announces. */
export function playBuffer(
  buffer: AudioBuffer,
  output: AudioNode,
  { volume, pan, when = 0, rate = 1 }: Playback,
): AudioBufferSourceNode {
  const { context } = output;
  const source = context.createBufferSource();
  const gain = context.createGain();
  const panner = context.createStereoPanner();
  source.buffer = buffer;
  source.playbackRate.value = rate;
  gain.gain.value = volume;
  panner.pan.value = pan;
  source.connect(gain).connect(panner).connect(output);
  source.addEventListener('ended', () => panner.disconnect());
  source.start(when);
  return source;
}
