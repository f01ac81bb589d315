import { useState } from 'preact/hooks';
import type { Place, SetAside } from '../../storage/internal.ts';
import { Button } from '../controls/button.tsx';
import { useHost, useMessages } from '../page/host.ts';
import { MESSAGES } from './messages/index.ts';

export interface NamedPlay extends SetAside {
  readonly name: string;
}

interface ListProps {
  readonly plays: readonly NamedPlay[];
  onTakeUp(where: Place): void;
  onDiscard(where: Place): void;
}

export function SetAsideList({ plays, onTakeUp, onDiscard }: ListProps) {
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
          const { key, place, name, savedAt, otherSavedAt } = play;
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
                onPress={() => (isDoomed ? onDiscard(play) : setDoomed(play))}
              >
                {t(isDoomed ? 'delete.sure' : 'delete')}
                <span class="unseen"> {name}</span>
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
