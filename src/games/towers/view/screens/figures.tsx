import { Icon, type Translate } from 'gridwright/ui';
import type { Phrase } from '../../phrases.ts';
import type { Figure } from './figures-of.ts';
import { useWords } from './words.ts';

/** As many as fit a row of a menu. */
const MOST_IN_BRIEF = 4;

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
