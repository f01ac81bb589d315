import { type Brood, GAITS, type Gait, type UnitKind } from './kinds.ts';
import { MOST } from './level.ts';

/** Its gait is missing if that line of a pack has an error. */
type Parent = Pick<UnitKind, 'name' | 'splits' | 'summons'> & { readonly gait?: Gait };
type Bond = 'splits' | 'summons';

export interface BroodFault {
  readonly unit: string;
  readonly bond: Bond;
  readonly message: string;
}

const BONDS: readonly Bond[] = ['splits', 'summons'];

/** What would keep splitting and summoning from ending, or leave the young with no way. */
export function broodFaults(units: readonly Parent[]): BroodFault[] {
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  return units.flatMap((unit) =>
    BONDS.flatMap((bond) => {
      const brood = unit[bond];
      const message = brood && faultOf(unit, bond, brood, byName);
      return message ? [{ unit: unit.name, bond, message }] : [];
    }),
  );
}

/** Some units, with all that they can split into or summon. */
export function withOffspring(
  names: Iterable<string>,
  units: ReadonlyMap<string, Parent>,
): Set<string> {
  const found = new Set(names);
  // A set's loop also visits what is added on the way.
  for (const name of found) {
    for (const bond of BONDS) {
      const young = units.get(name)?.[bond]?.unit;
      if (young !== undefined) found.add(young);
    }
  }
  return found;
}

/** How many enemies one of a unit becomes by splitting, itself included. */
export function lineage(name: string, units: ReadonlyMap<string, Parent | undefined>): number {
  let total = 1;
  let generation = 1;
  // The limit also ends a circle.
  for (let brood = units.get(name)?.splits; brood && total <= MOST.brood + 1; ) {
    generation *= brood.count;
    total += generation;
    brood = units.get(brood.unit)?.splits;
  }
  return total;
}

function faultOf(
  parent: Parent,
  bond: Bond,
  brood: Brood,
  units: ReadonlyMap<string, Parent>,
): string | undefined {
  const deed = `"${parent.name}" ${bond === 'splits' ? 'splits into' : 'summons'} "${brood.unit}"`;
  const young = units.get(brood.unit);
  if (!young) return `${deed}, which is not a unit`;
  if (withOffspring([young.name], units).has(parent.name)) {
    return `${deed} and so yields itself for ever. End the line with "${bond} none".`;
  }
  if (young.gait && parent.gait && GAITS.indexOf(young.gait) < GAITS.indexOf(parent.gait)) {
    return `${deed}, which could not leave every place where it may appear. Give it the gait "${parent.gait}" too.`;
  }
  if (
    bond === 'splits' &&
    lineage(parent.name, units) > MOST.brood + 1 &&
    splittingEnds(parent, units)
  ) {
    return `${deed}, and over all generations into more than the limit of ${MOST.brood}`;
  }
  return undefined;
}

/** If it does not, the fault is with those in the circle. */
function splittingEnds(first: Parent, units: ReadonlyMap<string, Parent>): boolean {
  let unit: Parent | undefined = first;
  for (let step = 0; unit && step <= units.size; step++) {
    unit = unit.splits && units.get(unit.splits.unit);
  }
  return unit === undefined;
}
