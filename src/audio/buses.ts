import { noise } from './oscillator.ts';

const ECHO_SECONDS = 1.3;

/** Where music and effects enter the mix. Their gains are the player's two volumes. */
export interface Buses {
  readonly music: GainNode;
  readonly effects: GainNode;
}

/** Wires both buses to the speakers through a limiter, the music by way of a small hall. */
export function createBuses(context: BaseAudioContext): Buses {
  const limiter = context.createDynamicsCompressor();
  limiter.threshold.value = -6;
  limiter.knee.value = 3;
  limiter.ratio.value = 20;
  limiter.connect(context.destination);

  const music = context.createGain();
  const effects = context.createGain();
  music.connect(limiter);
  music.connect(createHall(context)).connect(limiter);
  effects.connect(limiter);
  return { music, effects };
}

/** A room answers a clap with dying noise, dulled by its walls and different in each ear. */
function createHall(context: BaseAudioContext): ConvolverNode {
  const length = Math.floor(ECHO_SECONDS * context.sampleRate);
  const answer = context.createBuffer(2, length, context.sampleRate);
  for (const ear of [0, 1]) {
    const samples = answer.getChannelData(ear);
    const hiss = noise(ear + 1);
    let dulled = 0;
    for (let index = 0; index < length; index++) {
      dulled += 0.3 * (hiss() - dulled);
      samples[index] = dulled * (1 - index / length) ** 4;
    }
  }
  const hall = context.createConvolver();
  hall.buffer = answer;
  return hall;
}
