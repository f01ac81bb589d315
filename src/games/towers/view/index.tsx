import type { Contents } from 'gridwright/core';
import {
  FrameTimes,
  type GameProps,
  Loading,
  useHost,
  useMessages,
  useOpened,
} from 'gridwright/ui';
import { useRef, useState } from 'preact/hooks';
import { type Level, modesOf } from '../rules/level.ts';
import { MESSAGES } from './messages/index.ts';
import { BattleScreen } from './screens/battle-screen.tsx';
import { TitleScreen } from './screens/title-screen.tsx';
import { openVenue } from './venue.ts';
import './screens/battle.css';
import './screens/tile-menu.css';

/** Towers, from its title to its battles. The path is `level/mode`, or empty for the title. */
export function Screen(anyGame: GameProps) {
  // The shelf read these levels with this game's own reader.
  const props = anyGame as GameProps<Contents<Level>>;
  const { path, navigate, fail } = props;
  const { levels } = props.contents;
  const t = useMessages(MESSAGES);
  const host = useHost();
  const field = useRef<HTMLDivElement>(null);
  const [isChoosing, setChoosing] = useState(false);
  const venue = useOpened(
    (signal) => openVenue(field.current ?? document.body, host, props, signal),
    fail,
    [levels],
  );

  const [levelId, wantedMode, flag] = path;
  const level = levels.find(({ id }) => id === levelId);
  const modes = level ? modesOf(level.data.map) : [];
  const mode = modes.find((offered) => offered === wantedMode) ?? modes[0];

  function clickSound({ target }: Event): void {
    if (target instanceof Element && target.closest('.button, .setting, .key-row, .mode'))
      venue?.sound('click');
  }

  return (
    <div class="towers" onClickCapture={clickSound}>
      <div
        ref={field}
        class="field"
        role="application"
        aria-label={t('battlefield')}
        tabIndex={level ? 0 : -1}
      />
      {!venue && <Loading />}
      {venue && !level && (
        <TitleScreen
          {...props}
          venue={venue}
          missing={levelId}
          isChoosing={isChoosing}
          setChoosing={setChoosing}
        />
      )}
      {venue && level && (
        <BattleScreen
          key={`${level.id}/${mode}`}
          venue={venue}
          level={level}
          mode={mode}
          goesOn={flag === 'continue'}
          navigate={navigate}
          fail={fail}
          onLevels={() => {
            setChoosing(true);
            navigate([], { replace: true });
          }}
        />
      )}
      {venue && <FrameTimes stage={venue.stage} />}
    </div>
  );
}

export { Screen as Watch };
