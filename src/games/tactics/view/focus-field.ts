import type { Venue } from './venue.ts';

/** The map takes the keys, and is a stop for Tab for as long as it is in play. */
export function focusField({ stage: { element } }: Venue, signal: AbortSignal): void {
  element.tabIndex = 0;
  element.focus({ focusVisible: false });
  signal.addEventListener('abort', () => {
    element.tabIndex = -1;
  });
}
