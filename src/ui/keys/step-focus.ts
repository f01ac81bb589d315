const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

/** Lets the arrow keys walk round the buttons of a container. */
export function stepFocus(event: KeyboardEvent, container: HTMLElement | null): void {
  const step = STEPS[event.key];
  if (!step || !container) return;
  event.preventDefault();
  const buttons = Array.from(container.querySelectorAll<HTMLElement>('button:enabled'));
  const at = buttons.indexOf(event.target as HTMLElement);
  buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
}
