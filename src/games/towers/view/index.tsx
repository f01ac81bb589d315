import type { Contents } from 'gridwright/core';
import { type GameProps, useMessages, VenueFrame, type WatchProps } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { TowersPlay } from '../game.ts';
import { type Level, modesOf } from '../rules/level.ts';
import { MESSAGES } from './messages/index.ts';
import { BattleScreen } from './screens/battle-screen.tsx';
import { TitleScreen } from './screens/title-screen.tsx';
import { WatchScreen } from './screens/watch-screen.tsx';
import { openVenue } from './venue.ts';
import './screens/battle.css';
import './screens/tile-menu.css';

/** Towers, from its title to its battles. The path is `level/mode`, or empty for the title. */
export function Screen(anyGame: GameProps) {
  // The shelf read these levels with this game's own reader.
  const props = anyGame as GameProps<Contents<Level>>;
  const { path, navigate, fail } = props;
  const t = useMessages(MESSAGES);
  const [isChoosing, setChoosing] = useState(false);

  const [levelId, wantedMode, flag] = path;
  const level = props.contents.levels.find(({ id }) => id === levelId);
  const modes = level ? modesOf(level.data.map) : [];
  const mode = modes.find((offered) => offered === wantedMode) ?? modes[0];

  return (
    <VenueFrame
      class="towers"
      open={openVenue}
      game={props}
      label={t('battlefield')}
      isTabStop={level !== undefined}
    >
      {(venue) =>
        level ? (
          <BattleScreen
            key={`${level.id}/${mode}`}
            {...{ venue, level, mode, navigate, fail }}
            goesOn={flag === 'continue'}
            onLevels={() => {
              setChoosing(true);
              navigate([], { replace: true });
            }}
          />
        ) : (
          <TitleScreen {...props} {...{ venue, isChoosing, setChoosing }} missing={levelId} />
        )
      }
    </VenueFrame>
  );
}

export function Watch(anyGame: WatchProps) {
  // The page opened the replay with this game's own rules.
  const props = anyGame as WatchProps<Contents<Level>>;
  const t = useMessages(MESSAGES);
  return (
    <VenueFrame
      class="towers"
      open={openVenue}
      game={props}
      label={t('battlefield.watched')}
      isTabStop
    >
      {(venue) => <WatchScreen {...props} venue={venue} play={props.play as TowersPlay} />}
    </VenueFrame>
  );
}
