import type { UnitKind } from '../../rules/kinds.ts';
import type { useWords } from './words.ts';

/** What sets a unit apart, in a few words each. They come from its figures, so they suit any pack. */
export function traitsOf({ t, nameOf }: ReturnType<typeof useWords>, unit: UnitKind): string[] {
  const { boss, gait, armour, shield, heals, dazes, splits, summons, immune } = unit;
  return [
    boss && t('trait.boss'),
    gait !== 'road' && t(`trait.${gait}`),
    armour > 0 && t('trait.armour', { armour }),
    shield > 0 && t('trait.shield', { hits: shield }),
    heals > 0 && t('trait.heals'),
    dazes > 0 && t('trait.dazes'),
    splits && t('trait.splits', { count: splits.count, name: nameOf(splits.unit) }),
    summons && t('trait.summons', { count: summons.count, name: nameOf(summons.unit) }),
    immune.length > 0 &&
      t('trait.immune', { list: immune.map((to) => t(`immune.${to}`)).join(', ') }),
  ].filter((trait) => typeof trait === 'string');
}
