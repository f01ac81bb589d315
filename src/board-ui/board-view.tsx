import type { ComponentChildren } from 'preact';
import { type GameProps, type GameView, Loading, useHost, useOpened } from '../ui/index.ts';
import type { BoardViewParts, Parts } from './contract.ts';
import { Routes } from './screens/routes.tsx';
import { WatchScreen } from './screens/watch-screen.tsx';
import { openVenue, VenueContext } from './venue.ts';

/**
 * Makes a board game's whole view of its board: the title, the table, hints, saving, the review
 * and replays.
 *
 * @example
 * export const { Screen, Watch } = boardView({
 *   game: ticTacToe,
 *   messages: MESSAGES,
 *   Board,
 *   Token,
 *   showcase: ['4', '0', '8'],
 *   startWorker: () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
 * });
 */
export function boardView<Data, State, Kind extends string, Key extends string>(
  typedParts: BoardViewParts<Data, State, Kind, Key>,
): GameView {
  const parts = typedParts as unknown as Parts;
  return {
    Screen: (props) => (
      <Frame parts={parts} props={props}>
        <Routes {...props} />
      </Frame>
    ),
    Watch: (props) => (
      <Frame parts={parts} props={props}>
        <WatchScreen {...props} />
      </Frame>
    ),
  };
}

interface FrameProps {
  readonly parts: Parts;
  readonly props: GameProps;
  readonly children: ComponentChildren;
}

function Frame({ parts, props, children }: FrameProps) {
  const host = useHost();
  const venue = useOpened((signal) => openVenue(parts, host, props, signal), props.fail, [
    props.contents,
  ]);
  if (!venue) return <Loading />;

  function clickSound({ target }: Event): void {
    if (target instanceof Element && target.closest('button:not(.spot)')) venue?.sound('click');
  }

  return (
    <VenueContext.Provider value={venue}>
      <div class={`board-game ${parts.game.id}`} onClickCapture={clickSound}>
        {children}
      </div>
    </VenueContext.Provider>
  );
}
