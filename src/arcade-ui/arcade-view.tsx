import type { ComponentChildren } from 'preact';
import type { ArcadeGame, Controls } from '../arcade/index.ts';
import type { ArcadePlay } from '../arcade/internal.ts';
import { type GameProps, type GameView, useMessages, VenueFrame } from '../ui/index.ts';
import type { ArcadeLook, Kit } from './look.ts';
import { MESSAGES } from './messages/index.ts';
import { PlayScreen } from './screens/play-screen.tsx';
import { TitleScreen } from './screens/title-screen.tsx';
import { WatchScreen } from './screens/watch-screen.tsx';
import { openVenue, type Parts, type Venue } from './venue.ts';
import { VenueContext } from './words.ts';

/**
 * Makes all the screens of an action game from its picture: a title, instructions, keys, gamepad and
 * touch, pause, rewind, saves, best scores and replays. The path is `level/mode`, or empty for the title.
 * A look that has to load more than its pictures is given as a function.
 */
export function arcadeView<World, Of extends Controls, Level>(
  game: ArcadeGame<World, Of, Level>,
  look: NoInfer<
    ArcadeLook<World, Of, Level> | ((kit: Kit) => Promise<ArcadeLook<World, Of, Level>>)
  >,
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
    const parts = { game, look } as unknown as Parts;
    return (
      <VenueFrame
        class="arcade"
        game={props}
        label={label}
        renew={({ contents }) => ({ levels: contents.levels })}
        open={(...rest) => openVenue(parts, ...rest)}
      >
        {(venue) => <VenueContext.Provider value={venue}>{children(venue)}</VenueContext.Provider>}
      </VenueFrame>
    );
  }

  return {
    Screen(props) {
      const [id, wanted] = props.path;
      const level = props.contents.levels.find((one) => one.id === id);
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
