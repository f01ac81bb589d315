let hasAsked = false;

/** Without this, a browser that is short of room may drop the saves. Some ask the player, so it asks only once a page. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  void globalThis.navigator?.storage?.persist?.().catch(() => {});
}
