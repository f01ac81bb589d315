/** For each action, its keys by physical position (`KeyboardEvent.code`). */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

/** Hears the keys of named actions, except while a dialog or a control has a use for them. */
export class Keys<Action extends string> {
  /** While something else on the page has the keys. */
  isDeaf = false;
  readonly #bindings: () => Bindings<Action>;
  readonly #held = new Set<string>();

  /** `onPress` also hears a held key's repeats, and is told so. */
  constructor(
    bindings: () => Bindings<Action>,
    onPress: (action: Action, isRepeat: boolean) => void,
    signal: AbortSignal,
  ) {
    this.#bindings = bindings;
    const press = (event: KeyboardEvent) => {
      const action = this.#actionOf(event.code);
      if (action === undefined || this.isDeaf || isTaken(event)) return;
      // Also keeps a page that frames the game from scrolling.
      event.preventDefault();
      this.#held.add(event.code);
      onPress(action, event.repeat);
    };
    window.addEventListener('keydown', press, { signal });
    window.addEventListener('keyup', ({ code }) => this.#held.delete(code), { signal });
    // A key let go in another window sends no keyup here.
    window.addEventListener('blur', () => this.#held.clear(), { signal });
  }

  isHeld(action: Action): boolean {
    return this.#bindings()[action].some((code) => this.#held.has(code));
  }

  /** -1, 0 or 1, from a pair of opposite actions. */
  axis(less: Action, more: Action): number {
    return Number(this.isHeld(more)) - Number(this.isHeld(less));
  }

  #actionOf(code: string): Action | undefined {
    const bindings = this.#bindings();
    return (Object.keys(bindings) as Action[]).find((action) => bindings[action].includes(code));
  }
}

function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  const controls = key === 'Enter' || key === ' ' ? 'button, a, input, select' : 'input, select';
  return target.closest(controls) !== null;
}
