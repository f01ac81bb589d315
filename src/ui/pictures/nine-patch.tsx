import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Drawing } from '../../stage/index.ts';

interface NinePatchProps {
  readonly art: Drawing;
  /** How much of the picture's width and height each corner takes, as a share. The default is a third. */
  readonly corner?: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A box of any size in a picture's frame: its corners stay, and the rest stretches. CSS gives the `border-width`. */
export function NinePatch({
  art,
  corner = 1 / 3,
  class: className = '',
  children,
}: NinePatchProps) {
  const url = useMemo(() => art.url(), [art]);
  return (
    <div
      class={`nine-patch ${className}`}
      style={{ borderImage: `url("${url}") ${100 * corner}% fill` }}
    >
      {children}
    </div>
  );
}
