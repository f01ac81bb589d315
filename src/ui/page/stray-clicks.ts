/**
 * Drops the rest of a double click whose first half took its button away. It would land on
 * whatever has appeared there, such as a board or a button that gives a game up.
 */
export function dropStrayClicks(): void {
  let pressed: Element | null = null;
  const onClick = (event: MouseEvent) => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (event.detail < 2 || !pressed || pressed === button) pressed = button;
    else {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener('click', onClick, true);
}
