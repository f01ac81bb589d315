import { recordReplay, verdict } from 'gridwright/core';
import { Button, Dialog, downloadJson, useLifetime } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import { isProtected } from '../../rules/ending.ts';
import { PLAYER } from '../../rules/level.ts';
import type { Engagement } from '../engagement.ts';
import { useWords } from '../words.ts';
import { Face } from './face.tsx';
import { Confirmation } from './pause-menu.tsx';

const MOST_FACES = 8;

export interface EndingChoices {
  readonly onContinue?: () => void;
  onRetry(): void;
  onQuit(): void;
}

export function Ending({
  engagement,
  onContinue,
  onRetry,
  onQuit,
}: EndingChoices & { engagement: Engagement }) {
  const { venue, play } = engagement;
  const { t, titleOf } = useWords(venue.contents.lore);
  const { level, mode, match } = play;
  const { units, fallen, round, yielded } = match.state;
  const outcome = verdict(match.outcome);
  const isWon = outcome === 'won';
  useLifetime(() => isWon && venue.progress.record(level.id, mode, 1), [play]);

  const [isAsking, setAsking] = useState(false);
  if (isAsking)
    return <Confirmation of="restart" onConfirm={onRetry} onClose={() => setAsking(false)} />;

  const party = [...units, ...fallen]
    .filter(({ side }) => side === PLAYER)
    .sort((a, b) => a.id - b.id);
  const lost = fallen.filter(({ side }) => side === PLAYER);
  const vital = fallen.find((unit) => isProtected(level.data, unit));
  const rounds =
    level.data.objective.type === 'survive' ? Math.min(round, level.data.objective.rounds) : round;
  const reason = isWon
    ? t('ending.won', { rounds, lost: lost.length })
    : vital
      ? t('ending.vital', { name: titleOf('units', vital.type) })
      : t(yielded === undefined ? 'ending.routed' : 'ending.yielded');
  const goOn = onContinue && (
    <Button tone={isWon ? 'green' : 'wood'} icon="next" onPress={onContinue}>
      {t('continue')}
    </Button>
  );

  return (
    <Dialog title={t(isWon ? 'victory' : 'defeat')} class={`ending ${outcome}`}>
      <ul class="party">
        {party.slice(0, MOST_FACES).map((unit, index) => (
          <li key={unit.id} class={unit.health === 0 ? 'fallen' : ''} style={{ '--place': index }}>
            <Face
              venue={venue}
              level={level.data}
              unit={unit}
              mood={isWon && unit.health > 0 ? 'cheerful' : 'worried'}
            />
            <b>{titleOf('units', unit.type)}</b>
            <small>
              {unit.health === 0
                ? t('fell')
                : level.data.experience > 0 && t('level', { level: unit.level })}
            </small>
          </li>
        ))}
      </ul>
      <p class="question">{reason}</p>
      <div class="choices across">
        {isWon && goOn}
        <Button
          tone={isWon ? 'blue' : 'green'}
          icon="retry"
          onPress={() => engagement.open('history')}
        >
          {t('rewind')}
        </Button>
        <Button icon="sword" onPress={isWon ? () => setAsking(true) : onRetry}>
          {t('retry')}
        </Button>
        {!isWon && goOn}
        <Button tone="wood" icon="back" onPress={onQuit}>
          {t('quit')}
        </Button>
        <Button
          tone="wood"
          icon="save"
          label={t('saveReplay')}
          onPress={() =>
            downloadJson(`tactics-${level.id}-${mode}.replay.json`, recordReplay(play))
          }
        />
      </div>
    </Dialog>
  );
}
