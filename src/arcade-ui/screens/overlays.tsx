import { scoreOf } from '../../arcade/internal.ts';
import { verdict } from '../../core/index.ts';
import { Button, Dialog, SavedElsewhere, ShareDialog } from '../../ui/index.ts';
import type { Overlay, Sitting } from '../sitting.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';
import { ArcadeSettings } from './arcade-settings.tsx';

interface OverlaysProps {
  readonly venue: Venue;
  readonly sitting: Sitting;
  /** Opens the level again: from its start, or as it is saved. */
  onOpen(isAfresh: boolean): void;
  onNext?(): void;
  onQuit(): void;
}

/** The dialogs that hold a game still. */
export function Overlays({ venue, sitting, onOpen, onNext, onQuit }: OverlaysProps) {
  const { t, has } = useWords(venue);
  const { play } = sitting.showing;
  const { match, level, mode } = play;
  const show = (overlay?: Overlay) => () => sitting.open(overlay);
  const onClose = () => sitting.wish('pause');
  const overlay = sitting.overlay.value;

  if (overlay === undefined) return null;
  if (overlay === 'settings') return <ArcadeSettings {...{ venue, onClose }} />;
  if (overlay === 'share') return <ShareDialog {...{ play, onClose }} />;
  if (overlay === 'elsewhere')
    return <SavedElsewhere onReload={() => onOpen(false)} onQuit={onQuit} />;

  const outcome = verdict(match.outcome);
  const isOver = outcome !== 'open';
  const goOn = isOver ? outcome === 'won' && onNext : show();
  const best = venue.progress.best(level.id, mode);
  const figures = Object.entries(Object(match.rules.summary(match.state))).filter(
    ([name, value]) => name !== 'score' && typeof value === 'number' && has(name),
  );
  return (
    <Dialog
      key={overlay}
      title={t(isOver ? outcome : 'paused', { mode })}
      class="arcade-menu"
      onClose={isOver ? undefined : show()}
    >
      {isOver && (
        <p class="result">
          {t('score', { mode })} <b class="outlined">{scoreOf(play)}</b>
          {sitting.isRecord
            ? t('record')
            : match.rewound
              ? t('rewound')
              : best && t('best', { score: best })}
        </p>
      )}
      {isOver && figures.length > 0 && (
        <table class="ledger">
          <tbody>
            {figures.map(([name, value]) => (
              <tr key={name}>
                <th scope="row">{t(name)}</th>
                <td>{Number(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="choices">
        {goOn && (
          <Button tone="green" icon="play" onPress={goOn}>
            {t(isOver ? 'next' : 'continue')}
          </Button>
        )}
        <Button tone={goOn ? 'blue' : 'green'} icon="retry" onPress={() => onOpen(true)}>
          {t('again')}
        </Button>
        <Button icon="rewind" disabled={match.tick === 0} onPress={() => sitting.wish('rewind')}>
          {t('key.rewind')}
        </Button>
      </div>
      <div class="choices across">
        <Button tone="wood" icon="back" onPress={onQuit}>
          {t('quit')}
        </Button>
        <Button tone="wood" icon="share" label={t('share')} onPress={show('share')} />
        <Button tone="wood" icon="gear" label={t('settings')} onPress={show('settings')} />
      </div>
    </Dialog>
  );
}
