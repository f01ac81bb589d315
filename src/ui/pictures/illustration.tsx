import { useMemo, useRef } from 'preact/hooks';
import type { SheetTag } from '../../formats/index.ts';
import type { Artwork, Drawing, SheetImage } from '../../stage/index.ts';
import { prefersCalm } from '../../stage/index.ts';
import { useLifetime } from '../use-lifetime.ts';

interface IllustrationProps<Art = Artwork> {
  readonly art: Art;
  readonly class?: string;
}

/** A pack's picture as an element of the page. A sheet plays. It is decoration. */
export function Illustration({ art, class: className }: IllustrationProps) {
  if (!('sheet' in art)) return <Drawn art={art} class={className} />;
  return <Reel art={art} class={className} tag={art.sheet.tag(['idle'])} />;
}

function Drawn({ art, class: className }: IllustrationProps<Drawing>) {
  return <img class={className} src={useMemo(() => art.url(), [art])} alt="" />;
}

/** Plays a tag of a sheet, or with none all its frames. */
export function Reel({
  art,
  tag,
  class: className = '',
}: IllustrationProps<SheetImage> & { readonly tag?: SheetTag }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { sheet } = art;
  useLifetime(
    (signal) => {
      const began = performance.now();
      const moves = sheet.frames.length > 1 && !prefersCalm();
      let shown: number | undefined;
      function draw(): void {
        const context = canvas.current?.getContext('2d');
        if (signal.aborted || !context) return;
        const frame = sheet.frameAt(tag, (performance.now() - began) / 1000);
        if (frame !== shown) {
          Object.assign(context.canvas, sheet.frames[frame].size);
          art.draw(context, frame);
        }
        shown = frame;
        if (moves) requestAnimationFrame(draw);
      }
      draw();
    },
    [art, tag],
  );
  return <canvas ref={canvas} class={`${className} ${art.isCrisp ? 'crisp' : ''}`} />;
}
