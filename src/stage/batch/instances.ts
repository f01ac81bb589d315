import {
  Buffer,
  BufferUsage,
  type Container,
  Geometry,
  Matrix,
  Shader,
  State,
  Texture,
  type WebGLRenderer,
} from 'pixi.js';
import { ENTRY, PAGE_PARTS } from './picture-table.ts';
import { type Flock, ROW } from './sprite-list.ts';

/** Every graphics chip can read this many textures at once. So many pages make a book. */
const PAGES = [0, 1, 2, 3, 4, 5, 6, 7];
/** A sprite is where it stands (2), its rotation and page, its box (4), its frame (2) and its colour. */
const WORDS = 11;

const vertex = `
in vec2 aCorner;
in vec4 aPlace, aBox, aFrame, aColour;
uniform mat3 uMatrix;
uniform float uAlpha;
out vec2 vPoint;
out vec4 vColour;
out float vPage;
void main() {
  vec2 corner = aBox.xy + aCorner * aBox.zw;
  vec2 turn = vec2(cos(aPlace.z), sin(aPlace.z));
  vec2 point = aPlace.xy + corner.x * turn + corner.y * vec2(-turn.y, turn.x);
  gl_Position = vec4((uMatrix * vec3(point, 1.)).xy, 0., 1.);
  vPoint = mix(aFrame.xy, aFrame.zw, aCorner) * (65535. / ${PAGE_PARTS}.);
  vColour = vec4(aColour.bgr, 1.) * aColour.a * uAlpha;
  vPage = mod(aPlace.w + .25, ${PAGES.length}.);
}`;

const fragment = `
in vec2 vPoint;
in vec4 vColour;
in float vPage;
uniform sampler2D ${PAGES.map((page) => `uPage${page}`).join()};
void main() {
  ${PAGES.map((page) => `if (vPage < ${page}.5) gl_FragColor = texture(uPage${page}, vPoint) * vColour;`).join(' else ')}
}`;

/** Draws sprites in WebGL as instances of one square, in one call for as long as they keep to one book. */
export class Instances {
  #floats = new Float32Array(WORDS);
  #words = new Int32Array(this.#floats.buffer);
  readonly #matrix = new Matrix();
  readonly #state = State.for2d();
  readonly #buffer = new Buffer({
    data: this.#floats,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  readonly #geometry: Geometry;
  readonly #shader = Shader.from({
    gl: { vertex, fragment, preferredFragmentPrecision: 'highp' },
    resources: {
      ...Object.fromEntries(PAGES.map((page) => [`uPage${page}`, Texture.EMPTY.source])),
      view: {
        uMatrix: { value: this.#matrix, type: 'mat3x3<f32>' },
        uAlpha: { value: 1, type: 'f32' },
      },
    },
  });

  constructor() {
    const each = { buffer: this.#buffer, stride: 4 * WORDS, instance: true };
    this.#geometry = new Geometry({
      topology: 'triangle-strip',
      indexBuffer: [0, 1, 2, 3],
      attributes: {
        aCorner: [0, 0, 1, 0, 0, 1, 1, 1],
        aPlace: { ...each, format: 'float32x4', offset: 0 },
        aBox: { ...each, format: 'float32x4', offset: 16 },
        aFrame: { ...each, format: 'unorm16x4', offset: 32 },
        aColour: { ...each, format: 'unorm8x4', offset: 40 },
      },
    });
  }

  /** In a container's place. */
  draw(renderer: WebGLRenderer, container: Container, flock: Flock): void {
    const { list, table } = flock;
    if (this.#floats.length < WORDS * list.count) {
      this.#floats = new Float32Array(2 * WORDS * list.count);
      this.#words = new Int32Array(this.#floats.buffer);
    }
    const { projectionMatrix, worldTransformMatrix } = renderer.globalUniforms.globalUniformData;
    this.#matrix
      .appendFrom(container.groupTransform, worldTransformMatrix)
      .prepend(projectionMatrix);
    const { resources } = this.#shader;
    resources.view.uniforms.uAlpha = container.groupAlpha;
    resources.view.update();

    for (let first = 0; first < list.count; ) {
      const instanceCount = runFrom(flock, first);
      this.#pack(flock, first, instanceCount);
      const book = bookOf(flock, first);
      for (const page of PAGES) {
        resources[`uPage${page}`] = table.pages[book * PAGES.length + page] ?? table.pages[0];
      }
      this.#buffer.setDataWithSize(this.#floats, WORDS * instanceCount, true);
      const [geometry, shader, state] = [this.#geometry, this.#shader, this.#state];
      renderer.encoder.draw({ geometry, shader, state, instanceCount });
      first += instanceCount;
    }
  }

  destroy(): void {
    this.#geometry.destroy(true);
    this.#shader.destroy();
  }

  /** Writes some sprites, from the rank `first` on. */
  #pack({ list, table, order }: Flock, first: number, count: number): void {
    const { floats: rows, words: rowWords } = list;
    const { floats: entries, words: entryWords } = table;
    const floats = this.#floats;
    const words = this.#words;
    for (let rank = first, to = 0; rank < first + count; rank++, to += WORDS) {
      const row = (order ? order[rank] : rank) * ROW;
      const entry = rowWords[row + 6] * ENTRY;
      const scaleX = rows[row + 3];
      const scaleY = rows[row + 4];
      words[to] = rowWords[row];
      words[to + 1] = rowWords[row + 1];
      words[to + 2] = rowWords[row + 2];
      words[to + 3] = entryWords[entry + 6];
      floats[to + 4] = entries[entry] * scaleX;
      floats[to + 5] = entries[entry + 1] * scaleY;
      floats[to + 6] = entries[entry + 2] * scaleX;
      floats[to + 7] = entries[entry + 3] * scaleY;
      words[to + 8] = entryWords[entry + 4];
      words[to + 9] = entryWords[entry + 5];
      words[to + 10] = rowWords[row + 5];
    }
  }
}

function bookOf({ list, table, order }: Flock, rank: number): number {
  const picture = list.words[(order ? order[rank] : rank) * ROW + 6];
  return Math.floor(table.floats[picture * ENTRY + 6] / PAGES.length);
}

/** How many sprites in a row, from a rank on, have their pictures in one book. */
function runFrom(flock: Flock, first: number): number {
  const { list, table } = flock;
  if (table.pages.length <= PAGES.length) return list.count - first;
  let end = first + 1;
  while (end < list.count && bookOf(flock, end) === bookOf(flock, first)) end++;
  return end - first;
}
