import type { ComponentChildren } from 'preact';
import type { Box } from '../../math/index.ts';
import { useAnchor } from './use-anchor.ts';

interface BubbleProps {
  readonly anchor: Box;
  /** Somebody says it. Otherwise it is a warning, which a screen reader is told at once. */
  readonly isSpeech?: boolean;
  readonly children: ComponentChildren;
}

/** A few words over a thing in the world, which fade by themselves. */
export function Bubble({ anchor, isSpeech, children }: BubbleProps) {
  return (
    <div
      ref={useAnchor<HTMLDivElement>(anchor, ['top', 'bottom'])}
      class={`bubble ${isSpeech ? 'spoken' : ''}`}
      role={isSpeech ? undefined : 'alert'}
    >
      {children}
    </div>
  );
}
