import { useWords } from './words.ts';

/** From five digits on, a number is shortened, so that the bar fits a phone. */
export function Amount({ of: amount }: { of: number }) {
  const { t } = useWords();
  return <>{t('amount', { amount, size: amount < 10_000 ? 'small' : 'large' })}</>;
}
