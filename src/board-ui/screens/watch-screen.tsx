import type { BoardPlay } from '../../board/index.ts';
import { Button, Loading, useOpened, WatchMenu, type WatchProps } from '../../ui/index.ts';
import { twoPeople } from '../seats.ts';
import { Sitting } from '../sitting.ts';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';
import { BoardSettings } from './board-settings.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { Share } from './share.tsx';
import { Table } from './table.tsx';
import { useOverlays } from './use-overlays.ts';

/** A shared game. A replay does not say who played it, so two guests stand in. */
export function WatchScreen({ play, title, navigate, leave, fail }: WatchProps) {
  const venue = useVenue();
  const { notation } = venue.parts;
  const { t } = useWords();
  const { overlay, to, onClose } = useOverlays<'menu' | 'share' | 'export'>();
  const seats = twoPeople(venue.choices.current.value.colours);
  const sitting = useOpened(
    // The page opened the replay with this game's own rules.
    async (signal) => new Sitting(venue, { play: play as BoardPlay, seats }, signal, true),
    fail,
    [play],
  );
  if (!sitting) return <Loading />;

  const { at, turns } = sitting.shown.value;
  const onShare = to('share');
  const onMenu = () => {
    sitting.run(false);
    to('menu')();
  };
  const watchFrom = (move: number) => {
    onClose();
    sitting.show(move);
    sitting.run(move < turns.length);
  };

  return (
    <>
      <Table {...{ sitting, title, onMenu, onShare }}>
        <Button tone="green" icon="play" onPress={() => navigate([])}>
          {t('play')}
        </Button>
      </Table>
      {overlay === 'menu' && (
        <WatchMenu
          {...{ title, navigate, leave }}
          isOver={at === turns.length}
          Settings={BoardSettings}
          onAgain={() => watchFrom(0)}
          onClose={() => watchFrom(at)}
        >
          <div class="choices further">
            <Button icon="share" onPress={onShare}>
              {t('share')}
            </Button>
            {notation && (
              <Button icon="save" onPress={to('export')}>
                {t('export', { format: notation.name })}
              </Button>
            )}
          </div>
        </WatchMenu>
      )}
      {overlay === 'share' && <Share sitting={sitting} onClose={onClose} />}
      {overlay === 'export' && notation && <ExportDialog {...{ notation, sitting, onClose }} />}
    </>
  );
}
