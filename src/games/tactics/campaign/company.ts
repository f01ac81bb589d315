import * as z from 'zod/mini';
import { MOST } from '../rules/level.ts';
import { recruit } from '../rules/muster.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { type Member, memberSchema, type Owned, ownedSchema } from '../rules/setup.ts';
import type { Unit } from '../rules/state.ts';

/** The party between battles, and the cart that holds what nobody carries. It is never changed in place. */
export interface Company {
  readonly members: readonly Enlisted[];
  readonly cart: Gear;
  /** How many have ever joined. */
  readonly joined: number;
}

export interface Enlisted extends Member {
  /** Stays the same while others come and go. */
  readonly key: number;
}

export interface Gear {
  readonly weapons: readonly Owned[];
  readonly items: readonly string[];
}

/** A member by its key, or the cart. */
export type Holder = number | 'cart';

export const companySchema = z.object({
  members: z.array(z.extend(memberSchema, { key: z.int() })),
  cart: z.object({ weapons: z.array(ownedSchema), items: z.array(z.string()) }),
  joined: z.int(),
});

export const NO_COMPANY: Company = { members: [], cart: { weapons: [], items: [] }, joined: 0 };

export function join(company: Company, book: Rulebook, unit: string, level: number): Company {
  const member = { ...recruit(book, unit, level), key: company.joined };
  return { ...company, members: [...company.members, member], joined: company.joined + 1 };
}

export function leave(company: Company, key: number | undefined): Company {
  return { ...company, members: company.members.filter((member) => member.key !== key) };
}

export function keyOfUnit({ members }: Company, unit: string | undefined): number | undefined {
  return members.find((member) => member.unit === unit)?.key;
}

/** A new weapon or item. What a member has no room for goes to the cart. */
export function give(company: Company, book: Rulebook, thing: string, to: Holder): Company {
  const isWeapon = book.weapons.has(thing);
  const list = isWeapon ? 'weapons' : 'items';
  const gift = isWeapon ? { name: thing, uses: book.weapons.get(thing).uses } : thing;
  const inCart = withGear(company, 'cart', { [list]: [...company.cart[list], gift] });
  return hand(inCart, list, 'cart', company.cart[list].length, to);
}

/** Moves a weapon or an item from one holder to another, if there is room. */
export function hand(
  company: Company,
  list: keyof Gear,
  from: Holder,
  index: number,
  to: Holder,
): Company {
  const [source, taker] = [gearOf(company, from)?.[list], gearOf(company, to)?.[list]];
  const thing = source?.[index];
  if (!source || !taker || thing === undefined || from === to) return company;
  if (to !== 'cart' && taker.length >= MOST.carried) return company;
  const given = withGear(company, from, { [list]: source.toSpliced(index, 1) });
  return withGear(given, to, { [list]: [...taker, thing] });
}

/** Takes back a member as a battle has left it. One that stays fallen leaves its gear in the cart. */
export function returnFromBattle(company: Company, key: number, unit: Unit, staysFallen: boolean) {
  const { level, experience } = unit;
  const gear = { weapons: unit.weapons.map((owned) => ({ ...owned })), items: [...unit.items] };
  if (unit.health > 0 || !staysFallen)
    return withGear(company, key, { ...gear, level, experience });
  const { weapons, items } = company.cart;
  const cart = { weapons: [...weapons, ...gear.weapons], items: [...items, ...gear.items] };
  return { ...leave(company, key), cart };
}

function gearOf({ cart, members }: Company, holder: Holder): Gear | undefined {
  return holder === 'cart' ? cart : members.find(({ key }) => key === holder);
}

function withGear(company: Company, holder: Holder, change: Partial<Member>): Company {
  if (holder === 'cart') return { ...company, cart: { ...company.cart, ...change } };
  const members = company.members.map((one) => (one.key === holder ? { ...one, ...change } : one));
  return { ...company, members };
}
