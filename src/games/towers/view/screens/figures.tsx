import { Icon, type IconName, type Translate } from 'gridwright/ui';
import type { Phrase } from '../../phrases.ts';
import type { Blow, SpellKind, TowerKind } from '../../rules/kinds.ts';
import { TICKS_PER_SECOND } from '../../rules/level.ts';
import { useWords } from './words.ts';

type Unit = 'number' | 'time' | 'percent';
type NameOf<Message> = Message extends `figure.${infer Name}` ? Name : never;

/** One figure of a thing. It is left out while its value is 0. */
export type Figure = readonly [name: NameOf<Phrase>, icon: IconName, value: number, unit?: Unit];

/** As many as fit a row of a menu. */
const MOST_IN_BRIEF = 4;

export function figuresOfTower(kind: TowerKind): Figure[] {
  const fights = kind.shot !== 'none';
  return [
    ['soldiers', 'people', kind.soldiers],
    ['damage', 'sword', fights ? Math.max(1, kind.damage) : 0],
    ['boost', 'sword', kind.boost, 'percent'],
    ['extend', 'eye', kind.extend, 'percent'],
    ['health', 'heart', kind.soldiers && kind.health],
    ['range', 'range', kind.range],
    ['reload', 'clock', fights ? kind.reload / TICKS_PER_SECOND : 0, 'time'],
    ['jumps', 'bolt', kind.shot === 'bolt' ? kind.jumps : 0],
    ...aftermathOf(kind),
    ['splash', 'blast', kind.splash],
    ['armour', 'shield', kind.soldiers && kind.armour],
  ];
}

/** `power` is what a strike's damage is multiplied by just now. */
export function figuresOfSpell(kind: SpellKind, power: number): Figure[] {
  const { effect, soldiers } = kind;
  return [
    ['soldiers', 'people', soldiers],
    [
      'damage',
      'sword',
      effect === 'strike' ? Math.round(kind.damage * power) : soldiers && kind.damage,
    ],
    ['health', 'heart', soldiers && kind.health],
    ['heals', 'heart', effect === 'heal' ? kind.lives : 0],
    ['splash', 'blast', effect === 'strike' ? kind.radius : 0],
    ...(effect === 'heal' ? [] : aftermathOf(kind)),
    ['recharge', 'clock', kind.recharge / TICKS_PER_SECOND, 'time'],
  ];
}

function aftermathOf({ poison, lingers, slow, cold }: Blow): Figure[] {
  return [
    ['poison', 'drop', lingers > 0 ? poison : 0],
    ['slow', 'snow', cold > 0 ? 1 - slow : 0, 'percent'],
  ];
}

/** Each figure in words, with what it was before if that differs. */
function rowsOf(t: Translate<Phrase>, figures: readonly Figure[], before = figures) {
  return figures.flatMap(([name, icon, value, unit = 'number'], at) => {
    const old = before[at][2];
    if (value === 0 && old === 0) return [];
    const was = old === value ? undefined : t(unit, { value: old });
    const isWorse = unit === 'time' ? value > old : value < old;
    return [{ name: t(`figure.${name}`), icon, now: t(unit, { value }), was, isWorse }];
  });
}

export function figuresInWords(
  t: Translate<Phrase>,
  figures: readonly Figure[],
  before?: readonly Figure[],
): string {
  return rowsOf(t, figures, before)
    .map(({ name, now, was }) => `${name} ${was === undefined ? now : t('fromTo', { was, now })}`)
    .join(', ');
}

interface FiguresProps {
  readonly of: readonly Figure[];
  /** What they are before an upgrade. */
  readonly before?: readonly Figure[];
  /** `changes` is a table of only what an upgrade changes. */
  readonly form?: 'brief' | 'table' | 'changes';
}

export function Figures({ of, before, form = 'brief' }: FiguresProps) {
  const { t } = useWords();
  const all = rowsOf(t, of, before);
  const rows = form === 'changes' ? all.filter(({ was }) => was !== undefined) : all;
  return (
    <span class={form === 'brief' ? 'figures' : 'figures table'}>
      {rows
        .slice(0, form === 'brief' ? MOST_IN_BRIEF : undefined)
        .map(({ name, icon, now, was, isWorse }) => (
          <span key={name} title={name}>
            <Icon name={icon} />
            {form !== 'brief' && <span class="name">{name}</span>}
            {was}
            {was !== undefined && <Icon name="next" />}
            <span class={was === undefined ? '' : isWorse ? 'worse' : 'better'}>{now}</span>
          </span>
        ))}
    </span>
  );
}
