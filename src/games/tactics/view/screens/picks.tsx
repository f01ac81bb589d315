import { Picks, usePhrases } from 'gridwright/ui';
import type { Phrase } from '../../phrases.ts';
import type { Strength } from '../../rules/setup.ts';

interface StrengthPicksProps {
  readonly picked: Strength;
  readonly explains?: boolean;
  onPick(strength: Strength): void;
}

export function StrengthPicks({ explains, ...props }: StrengthPicksProps) {
  const { t } = usePhrases<Phrase>();
  const options = (['easy', 'normal', 'hard'] as const).map((value) => ({
    value,
    name: t(`strength.${value}`),
    about: explains ? t(`strength.${value}.about`) : undefined,
  }));
  return <Picks legend={t('strength')} options={options} {...props} />;
}
