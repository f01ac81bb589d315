import { computePosition, flip, offset, type Placement, shift } from '@floating-ui/dom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box } from '../../math/index.ts';

/** Keeps an element beside a box of the screen, on the first side with room, and wholly on screen. */
export function useAnchor<Floating extends HTMLElement>(
  { x, y, width, height }: Box,
  [placement, ...fallbackPlacements]: readonly Placement[],
): RefObject<Floating | null> {
  const floating = useRef<Floating>(null);

  // After every render, as new words may change the element's size.
  useLayoutEffect(() => {
    const element = floating.current;
    if (!element) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const padding = rem / 2;
    const middleware = [
      offset(rem),
      flip({ fallbackPlacements, crossAxis: false, padding }),
      shift({ crossAxis: true, padding }),
    ];
    const anchor = { getBoundingClientRect: () => inWindow({ x, y, width, height }, element) };
    void computePosition(anchor, element, { strategy: 'fixed', placement, middleware }).then(
      (at) => {
        element.style.left = `${at.x}px`;
        element.style.top = `${at.y}px`;
        element.style.setProperty('--anchor-x', `${x + width / 2 - at.x}px`);
        element.style.setProperty('--anchor-y', `${y + height / 2 - at.y}px`);
        element.dataset.side = at.placement;
      },
    );
  });
  return floating;
}

/** A page may show a game's screen moved and shrunk, in an element that it marks `data-screen`. */
function inWindow({ x, y, width, height }: Box, inside: HTMLElement): DOMRect {
  const screen = inside.closest<HTMLElement>('[data-screen]');
  if (!screen) return new DOMRect(x, y, width, height);
  const shown = screen.getBoundingClientRect();
  const scale = shown.width / screen.offsetWidth;
  return new DOMRect(shown.x + x * scale, shown.y + y * scale, width * scale, height * scale);
}
