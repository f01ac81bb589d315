import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { contains } from '../../math/index.ts';
import { useLifetime } from '../../ui/index.ts';

/**
 * Keeps an element's children within the pointer's reach. A game's modal dialog makes all else
 * inert, so it stops being modal when the pointer comes over one of them.
 */
export function useReach(): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  useLifetime((signal) => {
    function makeWay({ clientX, clientY }: PointerEvent): void {
      const dialog = document.querySelector<HTMLDialogElement>('dialog:modal');
      const parts = dialog ? [...(element.current?.children ?? [])] : [];
      if (!parts.some((part) => contains(part.getBoundingClientRect(), clientX, clientY))) return;
      dialog?.close();
      dialog?.show();
    }
    window.addEventListener('pointermove', makeWay, { signal });
    window.addEventListener('pointerdown', makeWay, { signal });
  }, []);
  return element;
}
