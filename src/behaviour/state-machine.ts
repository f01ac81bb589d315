/** What a state machine keeps in the thing that it runs, so that it is saved with the world. */
export interface Minded<Name extends string> {
  state: Name;
  /** The seconds for which it has been in that state. */
  since: number;
}

/** Puts a thing into a state from outside its machine, as when it is hit. */
export function enterState<Name extends string>(thing: Minded<Name>, state: NoInfer<Name>): void {
  thing.state = state;
  thing.since = 0;
}

/**
 * Makes the function that runs a thing for a tick. Each state acts, and may name the next. What comes
 * back is the state that was entered, if one was.
 *
 * @example
 * const think = stateMachine({
 *   rest: (bat: Bat, hero: Point) => (distance(bat, hero) < 90 ? 'chase' : undefined),
 *   chase: (bat) => (bat.since > 3 ? 'rest' : undefined),
 * });
 * if (think(bat, hero, seconds) === 'chase') emit('squeak', bat);
 */
export function stateMachine<Thing extends Minded<string>, Context>(
  states: Readonly<
    Record<Thing['state'], (thing: Thing, context: Context) => NoInfer<Thing['state']> | undefined>
  >,
): (thing: Thing, context: Context, seconds: number) => Thing['state'] | undefined {
  function known(name: Thing['state']): Thing['state'] {
    if (Object.hasOwn(states, name)) return name;
    throw new RangeError(`"${name}" is not a state; use one of ${Object.keys(states).join(', ')}.`);
  }
  return (thing, context, seconds) => {
    thing.since += seconds;
    const next = states[known(thing.state)](thing, context);
    if (next === undefined || next === thing.state) return undefined;
    enterState(thing, known(next));
    return next;
  };
}
