import { Picks, useMessages } from 'gridwright/ui';
import type { Strength } from '../../rules/setup.ts';
import { MESSAGES } from '../messages/index.ts';

interface StrengthPicksProps {
  readonly picked: Strength;
  readonly explains?: boolean;
  onPick(strength: Strength): void;
}

export function StrengthPicks({ explains, ...props }: StrengthPicksProps) {
  const t = useMessages(MESSAGES);
  const options = (['easy', 'normal', 'hard'] as const).map((value) => ({
    value,
    name: t(`strength.${value}`),
    about: explains ? t(`strength.${value}.about`) : undefined,
  }));
  return <Picks legend={t('strength')} options={options} {...props} />;
}
