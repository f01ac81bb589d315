// As much of Web Audio as the mixer uses, with a clock that tests move by hand.

class FakeParam {
  value = 1;

  setTargetAtTime(target: number) {
    this.value = target;
  }
}

/** Stands for every kind of node. */
class FakeNode extends EventTarget {
  readonly context: FakeAudioContext;
  readonly gain = new FakeParam();
  readonly pan = new FakeParam();
  readonly playbackRate = new FakeParam();
  readonly threshold = new FakeParam();
  readonly knee = new FakeParam();
  readonly ratio = new FakeParam();
  outputs: FakeNode[] = [];
  buffer?: object;
  when = 0;

  constructor(context: FakeAudioContext) {
    super();
    this.context = context;
  }

  /** The product of the gains on the most direct way to the speakers, or 0 if there is none. */
  get loudness(): number {
    if (this === this.context.destination) return 1;
    return this.gain.value * (this.outputs[0]?.loudness ?? 0);
  }

  get isConnected(): boolean {
    return this === this.context.destination || this.outputs.some((node) => node.isConnected);
  }

  get side(): number {
    return this.outputs[0].outputs[0].pan.value;
  }

  connect(node: FakeNode) {
    this.outputs.push(node);
    return node;
  }

  disconnect() {
    this.outputs = [];
  }

  start(when: number) {
    this.when = when;
    this.context.started.push(this);
  }

  end() {
    this.dispatchEvent(new Event('ended'));
  }
}

export class FakeAudioContext {
  readonly sampleRate = 8000;
  readonly destination = new FakeNode(this);
  readonly started: FakeNode[] = [];
  state = 'suspended';
  currentTime = 0;

  createGain = () => new FakeNode(this);
  createStereoPanner = this.createGain;
  createBufferSource = this.createGain;
  createMediaElementSource = this.createGain;
  createConvolver = this.createGain;
  createDynamicsCompressor = this.createGain;

  createBuffer(_channels: number, length: number) {
    return { copyToChannel() {}, getChannelData: () => new Float32Array(length) };
  }

  async resume() {
    this.state = 'running';
  }

  async suspend() {
    this.state = 'suspended';
  }

  async close() {
    this.state = 'closed';
  }
}

/** An audio element, which tests move along, end or fail by hand. */
export class FakeAudio extends EventTarget {
  src: string;
  duration = Number.NaN;
  currentTime = 0;
  ended = false;
  paused = true;

  constructor(src: string) {
    super();
    this.src = src;
  }

  async play() {
    this.paused = false;
  }

  pause() {
    this.paused = true;
  }

  removeAttribute() {
    this.src = '';
  }

  load = this.pause;
}
