import { type GameProps, lazy, type WatchProps } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { TowersPlay } from '../game.ts';
import type { TowersContents } from '../pack/read-pack.ts';
import { Foyer } from './scenes/foyer.tsx';
import { PackFrame } from './scenes/pack-frame.tsx';
import { BattleScreen } from './screens/battle-screen.tsx';
import { setupNamed, variantName } from './variant.ts';
import './screens/battle.css';
import './screens/tile-menu.css';
import './screens/dock.css';
import './screens/cards.css';
import './screens/report.css';

const WatchScreen = lazy(async () => (await import('./screens/watch-screen.tsx')).WatchScreen);

/** Towers, from its title to its battles. The path is `level/variant`, or empty for the title. */
export function Screen(anyGame: GameProps) {
  // The shelf read these levels with this game's own reader.
  const props = anyGame as GameProps<TowersContents>;
  const { path, navigate, fail } = props;
  const [isChoosing, setChoosing] = useState(false);

  const [levelId, wantedVariant, flag] = path;
  const level = props.contents.levels.find(({ id }) => id === levelId);
  const variant = variantName(setupNamed(wantedVariant, level?.data));

  return (
    <PackFrame game={props} label="battlefield" isTabStop={level !== undefined}>
      {(venue) =>
        level ? (
          <BattleScreen
            key={`${level.id}/${variant}`}
            {...{ venue, level, variant, navigate, fail }}
            goesOn={flag === 'continue'}
            onLevels={() => {
              setChoosing(true);
              navigate([], { replace: true });
            }}
          />
        ) : (
          <Foyer {...props} {...{ venue, isChoosing, setChoosing }} missing={levelId} />
        )
      }
    </PackFrame>
  );
}

export function Watch(anyGame: WatchProps) {
  // The page opened the replay with this game's own rules.
  const props = anyGame as WatchProps<TowersContents>;
  return (
    <PackFrame game={props} label="battlefield.watched" isTabStop>
      {(venue) => <WatchScreen {...props} venue={venue} play={props.play as TowersPlay} />}
    </PackFrame>
  );
}
