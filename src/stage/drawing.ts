import { InputError } from '../core/index.ts';
import type { Box } from '../math/index.ts';

/** How far each of a drawing's motions has gone, such as `{ stride: -0.5 }`. The rest are at 0. */
export type Pose = Readonly<Record<string, number>>;

/**
 * An SVG drawing that can be posed. It is parsed apart from the page, and only ever drawn as an
 * image. Its elements say how they move, each motion scaled by the pose's value for it:
 *
 * - `data-turn="stride 25"` turns by degrees, about `data-pivot="x y"`;
 * - `data-move="recoil -6 0"` shifts;
 * - `data-mirror="left"` mirrors about the drawing's x = 0, if that value is not 0;
 * - `data-show="talk"` is drawn only if that value is not 0, and `data-hide="talk"` only if it is.
 *
 * Commas separate several motions.
 */
export class Drawing {
  readonly file: string;
  /** The `viewBox`. The point (0, 0) is where the thing stands. */
  readonly box: Box;
  readonly #root: Element;

  constructor(source: string, file: string) {
    const parsed = new DOMParser().parseFromString(source, 'image/svg+xml');
    const root = parsed.documentElement;
    const error = parsed.querySelector('parsererror');
    if (error || root.namespaceURI !== 'http://www.w3.org/2000/svg') {
      const line = Number(/line\D*(\d+)/i.exec(error?.textContent ?? '')?.[1]) || undefined;
      throw InputError.at({ file, line }, 'this is not a well-formed SVG picture');
    }
    const size = ['width', 'height'].map((name) =>
      Number.parseFloat(root.getAttribute(name) ?? ''),
    );
    const viewBox = root.getAttribute('viewBox');
    const [x, y, width, height] = viewBox ? words(viewBox).map(Number) : [0, 0, ...size];
    if (!(width > 0 && height > 0 && Number.isFinite(x + y + width + height))) {
      throw InputError.at({ file }, 'the picture has no size: give it a viewBox');
    }
    this.file = file;
    this.box = { x, y, width, height };
    this.#root = root;
  }

  /** The same drawing with some colours swapped for others, as for a team. Each is written `#rrggbb`. */
  recoloured(swaps: ReadonlyMap<string, string>): Drawing {
    const source = new XMLSerializer().serializeToString(this.#root);
    const swap = (colour: string) => swaps.get(colour.toLowerCase()) ?? colour;
    return new Drawing(source.replace(/#[\da-f]{6}\b/gi, swap), this.file);
  }

  /** A pose as the address of an image, which stays sharp at any size. */
  url(pose: Pose = {}): string {
    return svgUrl(this.posed(pose, this.box, this.box.width, this.box.height));
  }

  /** @internal The SVG text of a pose, showing `box` at a size in pixels. */
  posed(pose: Pose, box: Box, width: number, height: number): string {
    const root = this.#root.cloneNode(true) as Element;
    root.setAttribute('viewBox', `${box.x} ${box.y} ${box.width} ${box.height}`);
    root.setAttribute('width', String(width));
    root.setAttribute('height', String(height));

    const isOn = (names: string) =>
      words(names).some((name) => Object.hasOwn(pose, name) && pose[name] !== 0);
    root.querySelectorAll('[data-show], [data-hide]').forEach((part) => {
      const [shownBy, hiddenBy] = ['data-show', 'data-hide'].map((name) => part.getAttribute(name));
      // A part may carry display="none", so that a plain viewer shows the drawing at rest.
      const isShown = (shownBy === null || isOn(shownBy)) && !isOn(hiddenBy ?? '');
      part.setAttribute('display', isShown ? 'inline' : 'none');
    });

    root.querySelectorAll('[data-turn], [data-move], [data-mirror]').forEach((part) => {
      const motions = (name: string) =>
        (part.getAttribute(name)?.split(',') ?? []).map((motion) => {
          const [which, ...amounts] = words(motion);
          const value = Object.hasOwn(pose, which) ? pose[which] : 0;
          return [value, ...amounts.map((amount) => value * Number(amount))];
        });
      const pivot = part.getAttribute('data-pivot') ?? '0 0';
      const steps = [
        ...motions('data-mirror').map(([value]) => (value ? 'scale(-1 1)' : '')),
        part.getAttribute('transform') ?? '',
        ...motions('data-turn').map(([, degrees]) => `rotate(${degrees} ${pivot})`),
        ...motions('data-move').map(([, dx, dy]) => `translate(${dx} ${dy})`),
      ];
      part.setAttribute('transform', steps.join(' ').trim());
    });
    return new XMLSerializer().serializeToString(root);
  }
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function words(text: string): string[] {
  return text.trim().split(/[\s,]+/);
}
