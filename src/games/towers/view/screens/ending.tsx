import { recordReplay } from 'gridwright/core';
import { Button, Dialog, downloadJson, Stars, Thumbnail, useLifetime } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import { starsOf } from '../../rules/ending.ts';
import type { Engagement } from '../engagement.ts';
import { useWords } from './words.ts';

/** The last blow is seen, and a click meant for the map never lands on a button. */
const PAUSE_MS = 900;

interface EndingProps extends Engagement {
  readonly onNext?: () => void;
  onRestart(): void;
  onLevels(): void;
}

export function Ending({ venue, art, live, readout, onNext, onRestart, onLevels }: EndingProps) {
  const { t } = useWords();
  const { outcome } = readout.value;
  const [isShown, setShown] = useState(false);
  useLifetime(
    (signal) => {
      const timer = setTimeout(() => setShown(outcome !== 'open'), PAUSE_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [outcome],
  );
  if (!isShown) return null;

  const { play } = live;
  const { level, state } = live.battle;
  const isWon = outcome === 'won';
  const stars = starsOf(level, state);
  const offersNext = isWon && onNext;
  const saveReplay = () =>
    downloadJson(`towers-${play.level.id}-${play.mode}.replay.json`, recordReplay(play));
  const tallies = [
    [art.things.heart, t('lives'), `${state.lives}/${level.lives}`],
    [art.things.skull, t('kills'), state.kills],
    [art.things.horn, t('wave'), `${state.wave}/${level.waves.length}`],
  ] as const;

  return (
    <Dialog title={t(isWon ? 'victory' : 'defeat')} class={`ending ${outcome}`}>
      <div
        class="emblem"
        onAnimationStart={({ animationName }) =>
          animationName === 'star-lands' && venue.sound('star')
        }
      >
        {isWon ? (
          <Stars count={stars} />
        ) : (
          <Thumbnail picture={art.units[art.units.length - 1].portrait} />
        )}
      </div>
      <p class="question">{t('verdict', { stars, lives: Math.ceil(level.lives * 0.9) })}</p>
      <div class="tallies">
        {tallies.map(([picture, name, value]) => (
          <p key={name}>
            <span class="well">
              <Thumbnail picture={picture} />
              {value}
            </span>
            {name}
          </p>
        ))}
      </div>
      <div class="choices across">
        {offersNext && (
          <Button tone="green" icon="next" onPress={onNext}>
            {t('nextLevel')}
          </Button>
        )}
        <Button tone={isWon ? 'blue' : 'green'} icon="retry" onPress={onRestart}>
          {t('playAgain')}
        </Button>
        <Button tone="wood" icon="map" onPress={onLevels}>
          {t('levels')}
        </Button>
        <Button tone="wood" icon="save" label={t('saveReplay')} onPress={saveReplay} />
      </div>
    </Dialog>
  );
}
