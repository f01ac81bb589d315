import { useState } from 'preact/hooks';
import type { Place, SetAside } from '../../storage/internal.ts';
import { Button } from '../controls/button.tsx';
import { useHost, useMessages } from '../page/host.ts';
import { MESSAGES } from './messages/index.ts';

type Key = readonly string[];

interface ListProps {
  readonly plays: readonly SetAside[];
  titleOf(key: Key): string;
  onTakeUp(where: Place): void;
  onDiscard(where: Place): void;
}

export function SetAsideList({ plays, titleOf, onTakeUp, onDiscard }: ListProps) {
  const t = useMessages(MESSAGES);
  const { language } = useHost();
  const [doomed, setDoomed] = useState<Place>();
  if (plays.length === 0) return null;
  const when = (time: number) =>
    new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });

  return (
    <section class="set-aside">
      <h3>{t('aside')}</h3>
      <p>{t('aside.about')}</p>
      <ul>
        {plays.map((play) => {
          const { key, place, level, mode, savedAt, otherSavedAt } = play;
          const name = [titleOf(key), level, mode].join(' · ');
          const isDoomed = doomed === play;
          return (
            <li key={[...key, place].join()}>
              <p>
                <b>{name}</b>
                <small>{t('aside.this', { when: when(savedAt) })}</small>
                {otherSavedAt !== undefined && (
                  <small>{t('aside.other', { when: when(otherSavedAt) })}</small>
                )}
              </p>
              <Button icon="retry" onPress={() => onTakeUp(play)}>
                {t('switch')}
                <span class="unseen"> {name}</span>
              </Button>
              <Button
                tone={isDoomed ? 'red' : 'wood'}
                icon={isDoomed ? undefined : 'close'}
                label={`${t(isDoomed ? 'delete.sure' : 'delete')} ${name}`}
                onPress={() => (isDoomed ? onDiscard(play) : setDoomed(play))}
              >
                {isDoomed && t('delete.sure')}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
