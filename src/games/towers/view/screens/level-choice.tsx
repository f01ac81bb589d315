import type { UnderWay } from 'gridwright/storage';
import { Dialog, Icon, Stars } from 'gridwright/ui';
import { modesOf } from '../../rules/level.ts';
import type { Venue } from '../venue.ts';
import { MapPreview } from './map-preview.tsx';
import { useWords } from './words.ts';

interface LevelChoiceProps {
  readonly venue: Venue;
  readonly underWay: readonly UnderWay[];
  onChoose(level: string, mode: string): void;
  onClose(): void;
}

export function LevelChoice({
  venue: { levels, progress, art },
  underWay,
  onChoose,
  onClose,
}: LevelChoiceProps) {
  const { t, titleOf, modeOf } = useWords();
  const isWon = (index: number) => progress.best(levels[index].id) !== undefined;

  return (
    <Dialog title={t('chooseLevel')} class="level-choice" onClose={onClose}>
      <ol>
        {levels.map((level, index) => {
          const isOpen = index === 0 || isWon(index - 1) || isWon(index);
          const modes = modesOf(level.data.map);
          return (
            <li key={level.id} class={isOpen ? '' : 'locked'}>
              <MapPreview map={level.data.map} mode={modes[0]} art={art} />
              <span class="number outlined">{isOpen ? index + 1 : <Icon name="lock" />}</span>
              <h3>{titleOf(level)}</h3>
              <p>
                {isOpen
                  ? t('waves', { count: level.data.waves.length })
                  : t('locked', { name: titleOf(levels[index - 1]) })}
              </p>
              {modes.map((mode) => (
                <button
                  key={mode}
                  type="button"
                  class={`button mode ${mode === 'road' ? 'green' : 'blue'}`}
                  disabled={!isOpen}
                  onClick={() => onChoose(level.id, mode)}
                >
                  <span class="unseen">{t('level', { id: level.id })}, </span>
                  <span>
                    {modeOf(mode)}
                    {underWay.some((play) => play.level === level.id && play.mode === mode) && (
                      <small>{t('underWay')}</small>
                    )}
                  </span>
                  <Stars count={progress.best(level.id, mode) ?? 0} />
                </button>
              ))}
            </li>
          );
        })}
      </ol>
      <p class="legend">{t('modesExplained')}</p>
    </Dialog>
  );
}
