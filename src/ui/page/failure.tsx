import { useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { reviseRecords, setAside } from '../../storage/internal.ts';
import { Button } from '../controls/button.tsx';
import { useHost, useMessages } from './host.ts';

interface FailureProps {
  readonly error: unknown;
  /** For what another try would not mend. */
  onBack?(): void;
  /** The play that was open, whose save may be the cause, and a way to open its level again. */
  readonly play?: { readonly key: readonly string[]; reopen(): void };
}

/** Why a game with a page to itself has stopped, and the ways on. None of them deletes anything. */
export function Failure({ error, onBack, play }: FailureProps) {
  const t = useMessages(MESSAGES);
  const { store } = useHost();
  const [isStuck, setStuck] = useState(false);

  async function startAgain({ key, reopen }: NonNullable<typeof play>): Promise<void> {
    const { trouble } = await reviseRecords(
      store,
      ([pack]) => pack === key[0],
      (records) => setAside(records, key),
    );
    if (trouble && trouble !== 'blocked') setStuck(true);
    else reopen();
  }

  return (
    <div class="note failure" role="alert">
      <p lang="en">{error instanceof Error ? error.message : String(error)}</p>
      {onBack ? (
        <Button icon="back" onPress={onBack}>
          {t('failure.back')}
        </Button>
      ) : (
        <Button icon="retry" onPress={() => location.reload()}>
          {t('failure.retry')}
        </Button>
      )}
      {play && (
        <Button tone="wood" icon="play" onPress={() => startAgain(play)}>
          {t('failure.restart')}
        </Button>
      )}
      {isStuck && <p>{t('failure.stuck')}</p>}
    </div>
  );
}
