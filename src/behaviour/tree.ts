/**
 * A node of a behaviour tree: a test or a deed. It has succeeded, has failed, or is still `running`. A tree
 * keeps nothing and is asked from its root at each tick, so an urgent branch always breaks in.
 *
 * @example
 * const pilot = firstOf(allOf(isHurt, runHome), allOf(seesPrey, attack), patrol);
 */
export type Behaviour<Context> = (context: Context) => boolean | 'running';

/** Tries each in turn, until one does not fail. */
export function firstOf<Context>(...options: Behaviour<Context>[]): Behaviour<Context> {
  return whileEach(false, options);
}

/** Does each in turn, for as long as they succeed. */
export function allOf<Context>(...steps: Behaviour<Context>[]): Behaviour<Context> {
  return whileEach(true, steps);
}

/** Swaps success and failure. */
export function not<Context>(behaviour: Behaviour<Context>): Behaviour<Context> {
  return (context) => {
    const status = behaviour(context);
    return status === 'running' ? status : !status;
  };
}

function whileEach<Context>(
  usual: boolean,
  children: readonly Behaviour<Context>[],
): Behaviour<Context> {
  return (context) => {
    for (const child of children) {
      const status = child(context);
      if (status !== usual) return status;
    }
    return usual;
  };
}
