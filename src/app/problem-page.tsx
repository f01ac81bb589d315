import { useEffect } from 'preact/hooks';
import { InputError, type Problem } from '../core/index.ts';
import { Button, Panel, useMessages } from '../ui/index.ts';
import { MESSAGES } from './messages/index.ts';

interface ProblemPageProps {
  readonly error: unknown;
  /** The fault is a replay link's, which its reader can neither mend nor reload away. */
  readonly isOfLink?: boolean;
  onLeave(): void;
}

/** The list that the command line would print, in place of a blank page. */
export function ProblemPage({ error, isOfLink = false, onLeave }: ProblemPageProps) {
  const t = useMessages(MESSAGES);
  const isInput = error instanceof InputError;
  const problems: readonly Problem[] = isInput
    ? error.problems
    : [{ file: 'gridwright', severity: 'error', message: String(error) }];

  useEffect(() => {
    if (!isInput) console.error(error);
  }, [error, isInput]);

  return (
    <div class={`room problem-page ${isOfLink ? 'of-link' : ''}`}>
      <Panel title={t(isOfLink ? 'badLink' : 'cannotStart')}>
        <p>{t(isOfLink ? 'badLink.about' : isInput ? 'mendAndReload' : 'unexpected')}</p>
        <ul lang="en">
          {problems.map(({ file, line, severity, message }) => (
            <li key={`${file}:${line}:${message}`} class={severity}>
              {!isOfLink && <code>{line === undefined ? file : `${file}:${line}`}:</code>}{' '}
              {severity === 'warning' && 'warning: '}
              {message}
            </li>
          ))}
        </ul>
        <div class="choices across">
          {!isOfLink && (
            <Button tone="green" icon="retry" onPress={() => location.reload()}>
              {t('reload')}
            </Button>
          )}
          <Button tone="wood" icon="back" onPress={onLeave}>
            {t('shelf')}
          </Button>
        </div>
      </Panel>
    </div>
  );
}
