import type { BackupError, Merged } from '../../storage/internal.ts';
import { useMessages } from '../page/host.ts';
import { Icon } from '../pictures/icon.tsx';
import { MESSAGES } from './messages/index.ts';

type Key = readonly string[];

/** What came of the player's last wish. */
export type News =
  | { readonly kind: 'reading' | 'switched' | 'deleted' }
  | { readonly kind: 'failed'; readonly trouble: 'full' | 'unreadable' }
  | {
      readonly kind: 'exported';
      readonly file: string;
      readonly isFromMemory: boolean;
      readonly leftOut: readonly Key[];
    }
  | {
      readonly kind: 'refused';
      readonly file: string;
      readonly fault: BackupError['fault'];
      readonly detail: string;
    }
  | {
      readonly kind: 'imported';
      readonly merged: readonly Merged[];
      readonly hasOthers: boolean;
      readonly isBlocked: boolean;
    };

const GAINS = ['pack', 'scores', 'plays', 'setAside', 'choices', 'settings'] as const;

export function Tidings({ news, titleOf }: { news: News; titleOf(key: Key): string }) {
  const t = useMessages(MESSAGES);
  const names = (keys: readonly Key[]) => [...new Set(keys.map(titleOf))].join(', ');

  if (news.kind === 'failed') return <p class="tidings bad">{t(`failed.${news.trouble}`)}</p>;
  if (news.kind === 'refused') {
    return (
      <div class="tidings bad">
        <p>
          {t(`refused.${news.fault}`, { file: news.file })} {t('unchanged')}
        </p>
        {news.fault === 'damaged' && <small lang="en">{news.detail}</small>}
      </div>
    );
  }
  if (news.kind === 'exported') {
    return (
      <div class="tidings">
        <p>{t('exported', { file: news.file })}</p>
        {news.isFromMemory && <p>{t('fromMemory')}</p>}
        {news.leftOut.length > 0 && <p>{t('leftOut', { names: names(news.leftOut) })}</p>}
      </div>
    );
  }
  if (news.kind !== 'imported') return <p class="tidings">{t(news.kind)}</p>;

  const { merged, hasOthers, isBlocked } = news;
  const gains = new Map<string, Merged[]>();
  for (const one of merged.filter(({ kind }) => GAINS.some((gain) => gain === kind))) {
    const title = one.kind === 'settings' ? t('allGames') : titleOf(one.key);
    gains.set(title, [...(gains.get(title) ?? []), one]);
  }
  const inWords = (all: readonly Merged[]) =>
    GAINS.flatMap((kind) => {
      const count = all.reduce((sum, one) => sum + (one.kind === kind ? one.count : 0), 0);
      return count > 0 ? [t(`gain.${kind}`, { count })] : [];
    }).join(', ');
  return (
    <div class="tidings">
      <h3>{t(gains.size > 0 ? 'imported' : 'nothingNew')}</h3>
      {gains.size > 0 && (
        <ul>
          {[...gains].map(([title, all]) => (
            <li key={title}>
              <Icon name="check" />
              <span>
                <b>{title}:</b> {inWords(all)}
              </span>
            </li>
          ))}
        </ul>
      )}
      {(['differs', 'unreadable'] as const).map((kind) => {
        const keys = merged.filter((one) => one.kind === kind).map(({ key }) => key);
        return keys.length > 0 && <p key={kind}>{t(kind, { names: names(keys) })}</p>;
      })}
      {hasOthers && <p>{t('others')}</p>}
      {isBlocked && <p>{t('blocked')}</p>}
    </div>
  );
}
