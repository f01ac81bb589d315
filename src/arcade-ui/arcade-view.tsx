import type { ComponentChildren } from 'preact';
import type { ArcadeGame, Controls } from '../arcade/index.ts';
import { type GameProps, type GameView, useMessages, VenueFrame } from '../ui/index.ts';
import type { ArcadeLook } from './look.ts';
import { MESSAGES } from './messages/index.ts';
import { PlayScreen } from './screens/play-screen.tsx';
import { TitleScreen } from './screens/title-screen.tsx';
import { WatchScreen } from './screens/watch-screen.tsx';
import type { ArcadePlay } from './showing.ts';
import { openVenue, type Venue } from './venue.ts';

/**
 * Makes all the screens of an action game from its picture: a title, instructions, keys, gamepad and
 * touch, pause, rewind, saves, best scores and replays. The path is `level/mode`, or empty for the title.
 */
export function arcadeView<World, Of extends Controls>(
  game: ArcadeGame<World, Of>,
  look: ArcadeLook<World, Of>,
): GameView {
  function Frame({
    props,
    children,
  }: {
    props: GameProps;
    children(venue: Venue): ComponentChildren;
  }) {
    const label = useMessages(MESSAGES)('field');
    // The frame only ever hands this look the worlds of this game.
    const parts = { game, look } as Pick<Venue, 'game' | 'look'>;
    return (
      <VenueFrame
        class="arcade"
        game={props}
        label={label}
        open={(...rest) => openVenue(parts, ...rest)}
      >
        {children}
      </VenueFrame>
    );
  }

  return {
    Screen(props) {
      const [id, wanted] = props.path;
      const level = game.levels.find((one) => one.id === id);
      const mode = game.modes.find((one) => one === wanted) ?? game.modes[0];
      return (
        <Frame props={props}>
          {(venue) =>
            level ? (
              <PlayScreen
                key={`${id}/${mode}`}
                {...{ venue, level, mode }}
                navigate={props.navigate}
              />
            ) : (
              <TitleScreen {...props} venue={venue} missing={id} />
            )
          }
        </Frame>
      );
    },
    Watch: (props) => (
      <Frame props={props}>
        {(venue) => <WatchScreen {...props} venue={venue} play={props.play as ArcadePlay} />}
      </Frame>
    ),
  };
}
