/** After this long, the old picture gives way to the game's own sign that it is loading. */
const LONGEST_HOLD_MS = 3000;
const GLANCE_MS = 20;

/**
 * Has `change` open the game's screen anew, with no flash between the two pictures, and without the
 * new screen taking the focus from a slider. Settles once it is shown, or has had its time.
 */
export async function changeQuietly(change: () => void, game: HTMLElement): Promise<void> {
  const isSettling = new AbortController();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused !== document.body && !game.contains(focused)) {
    const { signal } = isSettling;
    game.addEventListener('focusin', () => focused.focus({ preventScroll: true }), { signal });
    game.addEventListener('pointerdown', () => isSettling.abort(), { signal, capture: true });
  }

  async function changeAndWait(): Promise<void> {
    change();
    const shown = untilLoaded(game).then(() => isSettling.abort());
    await Promise.race([shown, pause(LONGEST_HOLD_MS)]);
  }
  if (!document.startViewTransition || document.hidden) return changeAndWait();
  const transition = document.startViewTransition(changeAndWait);
  // A transition that is skipped is no fault.
  transition.ready.catch(() => {});
  return transition.updateCallbackDone;
}

async function untilLoaded(game: HTMLElement): Promise<void> {
  do await pause(GLANCE_MS);
  while (game.isConnected && game.querySelector('.loading'));
}

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
