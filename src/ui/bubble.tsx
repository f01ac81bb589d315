import type { ComponentChildren } from 'preact';
import type { Box } from '../math/index.ts';
import { useAnchor } from './use-anchor.ts';

/** A few words over a thing in the world, which fade by themselves. */
export function Bubble({ anchor, children }: { anchor: Box; children: ComponentChildren }) {
  return (
    <div ref={useAnchor<HTMLDivElement>(anchor, ['top', 'bottom'])} class="bubble" role="alert">
      {children}
    </div>
  );
}
