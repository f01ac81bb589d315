import { Dialog, Icon, Stars, Thumbnail } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import { livesForThreeStars, starsOf, waveReached } from '../../rules/ending.ts';
import type { Engagement } from '../engagement.ts';
import { variantName } from '../variant.ts';
import { Tallies } from './tallies.tsx';
import { useWords } from './words.ts';

interface EndingDialogProps extends Engagement {
  /** The buttons. */
  readonly children: ComponentChildren;
  readonly onClose?: () => void;
}

/** How a battle has ended, for its player or a watcher. */
export function EndingDialog({
  venue,
  art,
  live,
  notes,
  readout,
  children,
  onClose,
}: EndingDialogProps) {
  const { t, modeOf } = useWords();
  const { outcome } = readout.value;
  const { level, state } = live.battle;
  const { rewound } = live.play.match;
  const isWon = outcome === 'won';
  const stars = starsOf(level, state);
  const tallies = [
    [art.things.heart, t('lives'), `${state.lives}/${level.lives}`],
    [art.things.skull, t('kills'), state.kills],
    [
      art.things.horn,
      t('wave'),
      state.endless ? waveReached(state) : `${state.wave}/${level.waves.length}`,
    ],
  ] as const;

  return (
    <Dialog title={t(isWon ? 'victory' : 'defeat')} class={`ending ${outcome}`} onClose={onClose}>
      <div
        class="emblem"
        onAnimationStart={({ animationName }) =>
          animationName === 'star-lands' && venue.sound('star')
        }
      >
        {isWon ? (
          <Stars count={stars} />
        ) : (
          <Thumbnail picture={art.units[notes.lastHarm?.unit ?? 0].portrait} />
        )}
      </div>
      <p class="question">
        {state.endless && !isWon
          ? t('verdict.endless', { wave: waveReached(state) })
          : live.takesOrders
            ? t('verdict', { stars, lives: livesForThreeStars(level) })
            : t('verdict.watched', { outcome })}
      </p>
      {(isWon || state.endless) && (
        <p class={`honour ${rewound ? '' : 'earned'}`}>
          <Icon name={rewound ? 'rewind' : 'check'} />
          {t(rewound ? 'rewound' : isWon ? 'wonUnrewound' : 'unrewound')}
        </p>
      )}
      <Tallies of={tallies} class="tallies" />
      <p class="variant">{modeOf(variantName(live.play.match.setup))}</p>
      <div class="choices across">{children}</div>
    </Dialog>
  );
}
