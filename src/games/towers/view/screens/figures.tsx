import { Icon, type IconName, type Translate } from 'gridwright/ui';
import { TICKS_PER_SECOND, type TowerKind } from '../../rules/level.ts';
import type { Key } from '../messages/index.ts';
import { useWords } from './words.ts';

interface Figure {
  readonly name: 'damage' | 'range' | 'reload' | 'splash' | 'slow';
  readonly icon: IconName;
  readonly unit: Key;
  of(kind: TowerKind): number;
}

const FIGURES: readonly Figure[] = [
  { name: 'damage', icon: 'sword', unit: 'number', of: ({ damage }) => Math.max(1, damage) },
  { name: 'range', icon: 'range', unit: 'number', of: ({ range }) => range },
  { name: 'reload', icon: 'clock', unit: 'time', of: ({ reload }) => reload / TICKS_PER_SECOND },
  { name: 'splash', icon: 'blast', unit: 'number', of: ({ splash }) => splash },
  {
    name: 'slow',
    icon: 'snow',
    unit: 'percent',
    of: ({ slow, cold }) => (cold > 0 ? 1 - slow : 0),
  },
];

/** Each figure that a kind has, in words, with what it was before if that differs. */
function rowsOf(t: Translate<Key>, kind: TowerKind, before = kind) {
  return FIGURES.filter(({ of }) => of(kind) > 0 || of(before) > 0).map(
    ({ name, icon, unit, of }) => ({
      name: t(`figure.${name}`),
      icon,
      now: t(unit, { value: of(kind) }),
      was: of(before) === of(kind) ? undefined : t(unit, { value: of(before) }),
    }),
  );
}

export function figuresInWords(t: Translate<Key>, kind: TowerKind, before?: TowerKind): string {
  return rowsOf(t, kind, before)
    .map(({ name, now, was }) => `${name} ${was === undefined ? now : t('fromTo', { was, now })}`)
    .join(', ');
}

/** A tower's figures: brief, or with `before` as a table of what an upgrade changes. */
export function Figures({ kind, before }: { kind: TowerKind; before?: TowerKind }) {
  const { t } = useWords();
  return (
    <span class={before ? 'figures table' : 'figures'}>
      {rowsOf(t, kind, before).map(({ name, icon, now, was }) => (
        <span key={name} title={name}>
          <Icon name={icon} />
          {before && <span class="name">{name}</span>}
          {was}
          {was !== undefined && <Icon name="next" />}
          <span class={was === undefined ? '' : 'changed'}>{now}</span>
        </span>
      ))}
    </span>
  );
}
