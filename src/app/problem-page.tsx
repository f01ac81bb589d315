import { useEffect } from 'preact/hooks';
import { InputError } from '../core/index.ts';
import { Button, Panel } from '../ui/index.ts';
import { ProblemList, problemsIn } from './problem-list.tsx';
import { useWords } from './words.ts';

interface ProblemPageProps {
  readonly error: unknown;
  /** The fault is a replay link's, which its reader can neither mend nor reload away. */
  readonly isOfLink?: boolean;
  onLeave?(): void;
}

/** What is wrong, in place of a blank page. */
export function ProblemPage({ error, isOfLink = false, onLeave }: ProblemPageProps) {
  const t = useWords();
  const isInput = error instanceof InputError;

  useEffect(() => {
    if (!isInput) console.error(error);
  }, [error, isInput]);

  return (
    <div class={`room problem-page ${isOfLink ? 'of-link' : ''}`}>
      <Panel title={t(isOfLink ? 'badLink' : 'cannotStart')}>
        <p>{t(isOfLink ? 'badLink.about' : isInput ? 'mendAndReload' : 'unexpected')}</p>
        <ProblemList problems={problemsIn(error)} showsPlaces={!isOfLink} />
        <div class="choices across">
          {!isOfLink && (
            <Button tone="green" icon="retry" onPress={() => location.reload()}>
              {t('reload')}
            </Button>
          )}
          {onLeave && (
            <Button tone="wood" icon="back" onPress={onLeave}>
              {t('shelf')}
            </Button>
          )}
          {!onLeave && isOfLink && (
            <Button tone="green" icon="play" onPress={() => location.assign('#/')}>
              {t('play')}
            </Button>
          )}
        </div>
      </Panel>
    </div>
  );
}
