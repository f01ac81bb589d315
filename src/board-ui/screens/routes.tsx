import { useState } from 'preact/hooks';
import type { GameProps } from '../../ui/index.ts';
import type { Opening } from '../saved-sitting.ts';
import { useVenue } from '../venue.ts';
import { GameScreen } from './game-screen.tsx';
import { TitleScreen } from './title-screen.tsx';

/** The path is empty for the title, or begins with a level. */
export function Routes(props: GameProps) {
  const { parts } = useVenue();
  const [id] = props.path;
  const level = parts.game.levels.find((each) => each.id === id);
  // Each new object opens the table again. A game is taken from it once, and is then in the save.
  const [waiting, setWaiting] = useState<{ opening?: Opening }>({});

  function open(opening?: Opening): void {
    setWaiting({ opening });
    const to = opening?.play.level.id ?? id;
    if (to !== id) props.navigate([to], { replace: level !== undefined });
  }

  return level ? (
    <GameScreen {...props} level={level} waiting={waiting} onOpen={open} />
  ) : (
    <TitleScreen {...props} missing={id} onOpen={open} />
  );
}
