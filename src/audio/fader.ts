/** Soon enough to feel like a stop, and slow enough not to click. */
const STOP_SECONDS = 0.6;

/** The way of one piece of music into the mix. */
export class Fader {
  readonly input: GainNode;

  /** Without `riseSeconds`, the music is at full volume from its start. */
  constructor(bus: AudioNode, riseSeconds = 0) {
    this.input = bus.context.createGain();
    this.input.connect(bus);
    if (riseSeconds === 0) return;
    this.input.gain.value = 0;
    this.input.gain.setTargetAtTime(1, bus.context.currentTime, riseSeconds / 3);
  }

  /** Fades out, leaves the graph, and then calls `onSilent`. */
  close(onSilent: () => void, seconds = STOP_SECONDS): void {
    const { gain, context } = this.input;
    // Six time constants down is 52 dB, which is as good as silent.
    gain.setTargetAtTime(0, context.currentTime, seconds / 6);
    setTimeout(() => {
      this.input.disconnect();
      onSilent();
    }, seconds * 1000);
  }
}
