import { useMemo, useState } from 'preact/hooks';
import { startPlay } from '../../core/index.ts';
import { Button, continuePath, type GameProps, TitleMenu, useLifetime } from '../../ui/index.ts';
import type { Opening } from '../saved-sitting.ts';
import { twoPeople } from '../seats.ts';
import { useUnderWay } from '../use-under-way.ts';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';
import { BoardSettings } from './board-settings.tsx';
import { Face } from './face.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { NewGame } from './new-game.tsx';
import { Tabletop } from './tabletop.tsx';

interface TitleScreenProps extends GameProps {
  /** A level that the address named, and that the game does not have. */
  readonly missing?: string;
  onOpen(opening: Opening): void;
}

export function TitleScreen({ title, missing, saveKey, onOpen, ...props }: TitleScreenProps) {
  const venue = useVenue();
  const { game, notation } = venue.parts;
  const { t, own } = useWords();
  const [overlay, setOverlay] = useState<'new' | 'import' | 'settings'>();
  const underWay = useUnderWay(saveKey);
  const latest = underWay?.at(0);
  const onClose = () => setOverlay(undefined);
  useLifetime(() => venue.tune('theme'), [venue]);

  return (
    <>
      <Tabletop scene="title" />
      <div class="title-screen">
        <TitleMenu
          title={title}
          crest={[]}
          motto={own('motto')}
          notice={missing && `${t('noSuchLevel', { name: missing })} ${own('levels')}`}
          isReady={underWay !== undefined}
        >
          {latest && (
            <Button
              class="large"
              tone="green"
              icon="play"
              onPress={() => props.navigate(continuePath(latest))}
            >
              <span>
                {t('continue')}
                {game.levels.length > 1 && <small> {latest.level.replace('x', ' × ')}</small>}
              </span>
            </Button>
          )}
          <Button
            class={latest ? '' : 'large'}
            tone={latest ? 'blue' : 'green'}
            icon={latest ? 'retry' : 'play'}
            onPress={() => setOverlay('new')}
          >
            {t('newGame')}
          </Button>
          {notation && (
            <Button icon="book" onPress={() => setOverlay('import')}>
              {t('import', { format: notation.name })}
            </Button>
          )}
          <Button icon="gear" onPress={() => setOverlay('settings')}>
            {t('settings')}
          </Button>
          {props.leave && (
            <Button tone="wood" icon="back" onPress={props.leave}>
              {t('shelf')}
            </Button>
          )}
        </TitleMenu>
        <Showcase />
      </div>
      {overlay === 'new' && <NewGame {...{ saveKey, onOpen, onClose }} />}
      {overlay === 'import' && notation && (
        <ImportDialog {...{ notation, saveKey, onOpen, onClose }} />
      )}
      {overlay === 'settings' && <BoardSettings onClose={onClose} />}
      <div class="curtain" />
    </>
  );
}

/** The real board in mid-play, between two of the computer's characters. */
function Showcase() {
  const { parts, choices } = useVenue();
  const { game, showcase, Board } = parts;
  const cast = ['hard', 'best'] as const;
  const { t } = useWords();
  const names = cast.map((who) => t(`name.${who}`));
  const { players } = useWords(twoPeople(choices.current.value.colours, names));
  const state = useMemo(() => {
    const { match } = startPlay(game, game.levels[0]);
    for (const move of showcase) {
      if (match.submit({ type: 'move', move })) throw new Error(`"${move}" cannot be shown.`);
    }
    return match.state;
  }, [game, showcase]);
  const ignore = () => {};

  return (
    <div class="showcase">
      <div class="board-place">
        <Board
          {...{ state, players }}
          near={0}
          canPlay={false}
          marks={[]}
          play={ignore}
          sound={ignore}
        />
      </div>
      {cast.map((who, side) => (
        <div key={who} class={`onlooker ${players[side].tint}`}>
          <Face who={who} mood={side === 0 ? 'glad' : 'thinking'} />
        </div>
      ))}
    </div>
  );
}
