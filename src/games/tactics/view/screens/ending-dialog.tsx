import { verdict } from 'gridwright/core';
import { Dialog } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import type { TacticsPlay } from '../../game.ts';
import { isProtected } from '../../rules/ending.ts';
import { PLAYER } from '../../rules/level.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';
import { Face } from './face.tsx';

const MOST_FACES = 8;

interface EndingDialogProps {
  readonly venue: Venue;
  readonly play: TacticsPlay;
  readonly isWatched?: boolean;
  /** The buttons. */
  readonly children: ComponentChildren;
  readonly onClose?: () => void;
}

/** How a battle has ended, for its player or a watcher. */
export function EndingDialog({ venue, play, isWatched, children, onClose }: EndingDialogProps) {
  const { t, titleOf } = useWords(venue.contents.lore);
  const { level, match } = play;
  const { units, fallen, round, yielded } = match.state;
  const outcome = verdict(match.outcome);
  const isWon = outcome === 'won';
  const party = [...units, ...fallen]
    .filter(({ side }) => side === PLAYER)
    .sort((a, b) => a.id - b.id);
  const lost = fallen.filter(({ side }) => side === PLAYER);
  const vital = fallen.find((unit) => isProtected(level.data, unit));
  const rounds =
    level.data.objective.type === 'survive' ? Math.min(round, level.data.objective.rounds) : round;

  function reason(): string {
    if (isWon) return t('ending.won', { rounds, lost: lost.length });
    if (!vital && yielded !== undefined)
      return t(isWatched ? 'ending.yielded.watched' : 'ending.yielded');
    const cause = vital
      ? t('ending.vital', { name: titleOf('units', vital.type) })
      : t('ending.routed');
    return isWatched ? cause : `${cause} ${t('ending.advice')}`;
  }

  return (
    <Dialog title={t(isWon ? 'victory' : 'defeat')} class={`ending ${outcome}`} onClose={onClose}>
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
                ? t('ending.fell')
                : level.data.experience > 0 && t('level', { level: unit.level })}
            </small>
          </li>
        ))}
      </ul>
      <p class="question">{reason()}</p>
      <div class="choices across">{children}</div>
    </Dialog>
  );
}
