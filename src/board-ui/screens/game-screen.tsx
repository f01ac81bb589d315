import type { Level } from '../../core/index.ts';
import {
  Button,
  Dialog,
  type GameProps,
  Loading,
  SavedElsewhere,
  useHost,
  useOpened,
} from '../../ui/index.ts';
import { newGame, type Opening, openSitting } from '../saved-sitting.ts';
import type { Sitting } from '../sitting.ts';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';
import { BoardSettings } from './board-settings.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { NewGame } from './new-game.tsx';
import { Share } from './share.tsx';
import { Table } from './table.tsx';
import { useOverlays } from './use-overlays.ts';

interface GameScreenProps extends GameProps {
  readonly level: Level;
  readonly waiting: { opening?: Opening };
  /** Without an opening, the saved game is loaded again. */
  onOpen(opening?: Opening): void;
}

export function GameScreen(props: GameScreenProps) {
  const { level, waiting, saveKey, fail, onOpen } = props;
  const venue = useVenue();
  const { store } = useHost();

  function open(signal: AbortSignal): Promise<Sitting> {
    const { opening } = waiting;
    waiting.opening = undefined;
    return openSitting(venue, { store, saveKey, level, reopen: () => onOpen() }, opening, signal);
  }

  const sitting = useOpened(open, fail, [level, waiting]);
  return sitting ? <Playing key={sitting} {...props} sitting={sitting} /> : <Loading />;
}

type Overlay = 'menu' | 'settings' | 'share' | 'new' | 'export' | 'import';

function Playing({ sitting, ...props }: GameScreenProps & { sitting: Sitting }) {
  const { title, level, saveKey, onOpen, navigate, leave } = props;
  const venue = useVenue();
  const { notation } = venue.parts;
  const { t } = useWords();
  const { overlay, to, onClose } = useOverlays<Overlay>();

  function rematch(): void {
    const seats = sitting.seats.toReversed();
    // A game is saved from its first move on. Until then, the choices say who begins.
    venue.choices.change({ side: seats[0].who === 'guest-1' ? 0 : 1 });
    onOpen(newGame(venue, level, seats));
  }

  return (
    <>
      <Table sitting={sitting} title={title} onMenu={to('menu')} onShare={to('share')}>
        <Button tone="green" icon="retry" onPress={rematch}>
          {t('rematch')}
        </Button>
      </Table>
      {overlay === 'menu' && (
        <Dialog title={title} class="battle-menu" onClose={onClose}>
          <div class="choices">
            <Button tone="green" icon="play" autofocus onPress={onClose}>
              {t('continue')}
            </Button>
            <Button icon="retry" onPress={to('new')}>
              {t('newGame')}
            </Button>
            <Button icon="share" onPress={to('share')}>
              {t('share')}
            </Button>
            {notation && (
              <>
                <Button icon="save" onPress={to('export')}>
                  {t('export', { format: notation.name })}
                </Button>
                <Button icon="book" onPress={to('import')}>
                  {t('import', { format: notation.name })}
                </Button>
              </>
            )}
            <Button icon="gear" onPress={to('settings')}>
              {t('settings')}
            </Button>
            {leave && (
              <Button tone="wood" icon="back" onPress={leave}>
                {t('shelf')}
              </Button>
            )}
          </div>
        </Dialog>
      )}
      {overlay === 'settings' && <BoardSettings onClose={onClose} />}
      {overlay === 'share' && <Share sitting={sitting} onClose={onClose} />}
      {overlay === 'new' && <NewGame {...{ saveKey, onOpen, onClose }} />}
      {overlay === 'export' && notation && <ExportDialog {...{ notation, sitting, onClose }} />}
      {overlay === 'import' && notation && (
        <ImportDialog {...{ notation, saveKey, onOpen, onClose }} />
      )}
      {sitting.isHalted.value && (
        <SavedElsewhere onReload={() => onOpen()} onQuit={leave ?? (() => navigate([]))} />
      )}
    </>
  );
}
