import { ImageSource, Rectangle, Texture } from 'pixi.js';
import { InputError } from '../core/index.ts';
import type { Box } from '../math/index.ts';
import { createCanvas } from './canvas.ts';
import { type Drawing, type Pose, svgUrl } from './drawing.ts';
import { drawPicture, type Picture } from './picture.ts';

const PAGE_SIZE = 2048;
/** Wide enough that neighbours do not bleed into each other when a page is scaled down. */
const GAP = 8;

const LETTERING = {
  textAlign: 'center',
  textBaseline: 'middle',
  lineJoin: 'round',
  lineWidth: 9,
  fillStyle: '#fff',
};

/** How finely a picture is kept. */
export interface Grain {
  /** Pixels a unit of the world. */
  readonly density: number;
  readonly isCrisp: boolean;
}

/** A CSS font family, and the colour round its letters. */
export interface Lettering {
  readonly font: string;
  readonly outline: string;
}

const USUAL_LETTERING = { font: '"Lilita One", sans-serif', outline: '#43231a' };

interface Page {
  readonly isCrisp: boolean;
  readonly context: CanvasRenderingContext2D;
  readonly source: ImageSource;
  /** Where the next picture goes, and how tall its row is so far. */
  x: number;
  y: number;
  rowHeight: number;
}

/** Rasterises pictures once, trims them, and packs them onto a few textures, so that they batch. */
export class Atlas {
  /** That of all pictures which do not ask for another. */
  readonly grain: Grain;
  readonly #style: Lettering;
  readonly #pages: Page[] = [];
  readonly #bySvg = new Map<string, Promise<Picture>>();
  readonly #lettering = new Map<string, Picture>();
  readonly #lit = new Map<Picture, Map<string, Picture>>();

  /** The textures are freed when the signal aborts. */
  constructor(density: number, signal: AbortSignal, lettering: Lettering = USUAL_LETTERING) {
    this.grain = { density, isCrisp: false };
    this.#style = lettering;
    signal.addEventListener('abort', () => {
      for (const { source } of this.#pages) source.destroy();
    });
  }

  /** Adds a pose of a drawing, `scale` units of the world to each of its own. */
  addDrawing(
    drawing: Drawing,
    scale: number,
    pose: Pose = {},
    grain = this.grain,
  ): Promise<Picture> {
    const box = scaled(drawing.box, scale);
    const density = densityFor(box, grain);
    const pixels = inWholePixels(box, density);
    const svg = drawing.posed(
      pose,
      scaled(pixels, 1 / density / scale),
      pixels.width,
      pixels.height,
    );

    // Poses that move nothing in this drawing come out equal, and share a picture.
    const picture =
      this.#bySvg.get(svg) ??
      loadSvg(svg, drawing.file).then((image) =>
        this.#add(pixels, { ...grain, density }, (context) => context.drawImage(image, 0, 0)),
      );
    this.#bySvg.set(svg, picture);
    return picture;
  }

  /** Adds a picture that code paints within `box`, `scale` units of the world to each of its own. */
  addPainting(
    box: Box,
    scale: number,
    paint: (context: CanvasRenderingContext2D) => void,
    grain = this.grain,
  ): Picture {
    const density = densityFor(scaled(box, scale), grain);
    const pixels = inWholePixels(scaled(box, scale), density);
    return this.#add(pixels, { ...grain, density }, (context) => {
      context.setTransform(density * scale, 0, 0, density * scale, -pixels.x, -pixels.y);
      paint(context);
    });
  }

  /** Adds a picture again, lit by a colour. Unlike a tint this brightens, and outlines stay dark. */
  addLit(picture: Picture, colour: string): Picture {
    const { x, y, width, height } = picture.box;
    const byColour = this.#lit.get(picture) ?? new Map<string, Picture>();
    const known = byColour.get(colour);
    if (known) return known;
    const lit = this.addPainting(
      picture.box,
      1,
      (context) => {
        drawPicture(context, picture, picture.box);
        context.fillStyle = colour;
        context.globalAlpha = 0.6;
        context.globalCompositeOperation = 'color';
        context.fillRect(x, y, width, height);
        // Dodging by grey multiplies the light, so what is dark stays dark.
        context.globalAlpha = 1;
        context.fillStyle = '#484848';
        context.globalCompositeOperation = 'color-dodge';
        context.fillRect(x, y, width, height);
        context.globalCompositeOperation = 'destination-in';
        drawPicture(context, picture, picture.box);
      },
      grainOf(picture),
    );
    this.#lit.set(picture, byColour.set(colour, lit));
    return lit;
  }

  /** Adds a picture again without its colours, as for a thing that is spent. */
  addGrey(picture: Picture): Picture {
    const { x, y, width, height } = picture.box;
    return this.addPainting(
      picture.box,
      1,
      (context) => {
        drawPicture(context, picture, picture.box);
        context.fillStyle = '#808080';
        context.globalCompositeOperation = 'saturation';
        context.fillRect(x, y, width, height);
        context.globalCompositeOperation = 'destination-in';
        drawPicture(context, picture, picture.box);
      },
      grainOf(picture),
    );
  }

  /** Adds white words with a dark outline, centred, `size` units of the world to the em. */
  addLettering(text: string, size: number): Picture {
    const key = `${size} ${text}`;
    const width = 44 * text.length + 12;
    const picture =
      this.#lettering.get(key) ??
      this.addPainting({ x: -width / 2, y: -30, width, height: 60 }, size / 44, (context) => {
        const { font, outline } = this.#style;
        Object.assign(context, LETTERING, { font: `44px ${font}`, strokeStyle: outline });
        context.strokeText(text, 0, 2);
        context.fillText(text, 0, 2);
      });
    this.#lettering.set(key, picture);
    return picture;
  }

  #add(
    pixels: Box,
    { density, isCrisp }: Grain,
    paint: (context: CanvasRenderingContext2D) => void,
  ): Picture {
    const scratch = createCanvas(pixels.width, pixels.height, { willReadFrequently: true });
    paint(scratch);
    const ink = inkOf(scratch.getImageData(0, 0, pixels.width, pixels.height));

    const page = this.#pageWithRoom(ink, isCrisp);
    const frame = { x: page.x, y: page.y, width: ink.width, height: ink.height };
    page.context.putImageData(
      scratch.getImageData(ink.x, ink.y, ink.width, ink.height),
      frame.x,
      frame.y,
    );
    page.source.update();
    page.x += ink.width + GAP;
    page.rowHeight = Math.max(page.rowHeight, ink.height);

    const box = scaled({ ...ink, x: pixels.x + ink.x, y: pixels.y + ink.y }, 1 / density);
    const texture = new Texture({
      source: page.source,
      frame: new Rectangle(frame.x, frame.y, frame.width, frame.height),
      defaultAnchor: { x: -box.x / box.width, y: -box.y / box.height },
    });
    return { texture, box, page: page.context.canvas, frame, isCrisp };
  }

  #pageWithRoom({ width, height }: Box, isCrisp: boolean): Page {
    const last = this.#pages.findLast((page) => page.isCrisp === isCrisp);
    if (last && last.x + width + GAP > PAGE_SIZE) {
      Object.assign(last, { x: GAP, y: last.y + last.rowHeight + GAP, rowHeight: 0 });
    }
    if (last && last.y + height + GAP <= PAGE_SIZE) return last;

    const context = createCanvas(PAGE_SIZE, PAGE_SIZE, { willReadFrequently: true });
    // Mipmaps stop a far zoom from shimmering, but on a coarse screen they blur the usual one.
    const autoGenerateMipmaps = devicePixelRatio > 1.5 && !isCrisp;
    const scaleMode = isCrisp ? 'nearest' : 'linear';
    const source = new ImageSource({ resource: context.canvas, autoGenerateMipmaps, scaleMode });
    const page = { isCrisp, context, source, x: GAP, y: GAP, rowHeight: 0 };
    this.#pages.push(page);
    return page;
  }
}

/** A picture too large for a page is kept less sharply. */
function densityFor({ width, height }: Box, { density }: Grain): number {
  return Math.min(density, (PAGE_SIZE - 3 * GAP) / Math.max(width, height));
}

function grainOf({ frame, box, isCrisp }: Picture): Grain {
  return { density: frame.width / box.width, isCrisp };
}

async function loadSvg(svg: string, file: string): Promise<HTMLImageElement> {
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = reject;
      image.src = svgUrl(svg);
    });
    return image;
  } catch {
    throw InputError.at({ file }, 'this browser cannot draw the picture');
  }
}

/** The smallest box round all that is not transparent, with a pixel to spare for smooth edges. */
function inkOf({ data, width, height }: ImageData): Box {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (left > right) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}

function scaled({ x, y, width, height }: Box, by: number): Box {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}

function inWholePixels(box: Box, density: number): Box {
  const { x, y, width, height } = scaled(box, density);
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return {
    x: left,
    y: top,
    width: Math.ceil(x + width) - left,
    height: Math.ceil(y + height) - top,
  };
}
