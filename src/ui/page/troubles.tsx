import { MESSAGES } from '../../formats/internal.ts';
import { Button } from '../controls/button.tsx';
import { useHost, useMessages } from './host.ts';

/** Tells the player what has gone wrong with storage, without stopping play. */
export function Troubles() {
  const t = useMessages(MESSAGES);
  const { troubles, dismiss } = useHost();
  return (
    <div class="troubles" role="alert">
      {troubles.value.map((trouble) => (
        <div key={trouble} class="note">
          <p>{t(`storage.${trouble}`)}</p>
          <Button tone="wood" icon="close" label={t('close')} onPress={() => dismiss(trouble)} />
        </div>
      ))}
    </div>
  );
}
