import { useState } from 'preact/hooks';
import type { ArcadePlay } from '../../arcade/internal.ts';
import { Keys } from '../../stage/index.ts';
import {
  Loading,
  ReplayBadge,
  Timeline,
  useOpened,
  WatchMenu,
  type WatchProps,
} from '../../ui/index.ts';
import { GamePanel } from '../panel.tsx';
import { Showing } from '../showing.ts';
import type { Venue } from '../venue.ts';
import { ArcadeSettings } from './arcade-settings.tsx';
import { Hud } from './hud.tsx';

interface WatchScreenProps extends Pick<WatchProps, 'title' | 'navigate' | 'leave'> {
  readonly venue: Venue;
  readonly play: ArcadePlay;
}

const MENU_KEYS = { menu: ['Escape', 'KeyP'] };

/** A replay, with a timeline to seek by. */
export function WatchScreen({ venue, play, ...props }: WatchScreenProps) {
  const [showsMenu, setShowsMenu] = useState(false);

  async function open(signal: AbortSignal) {
    let wasBehind = true;
    const onFrame = () => {
      const isBehind = !isSpent();
      if (wasBehind && !isBehind) setShowsMenu(true);
      wasBehind = isBehind;
      return isBehind;
    };
    const isSpent = () => play.match.tick >= play.match.end.tick;
    const showing = new Showing(venue, play, { onFrame, isSpent }, signal);
    new Keys(
      () => MENU_KEYS,
      () => pause(showing, true),
      signal,
    );
    venue.tune('theme', true);
    return showing;
  }

  function pause({ rewinder }: Showing, isPaused: boolean): void {
    rewinder.isPaused.value = isPaused;
    setShowsMenu(isPaused);
  }

  const showing = useOpened(open, venue.fail, [venue, play]);
  if (!showing) return <Loading />;
  const { rewinder } = showing;
  return (
    <div class="play-screen">
      <h1 class="unseen">{props.title}</h1>
      <GamePanel {...{ venue, showing }} />
      <Hud {...{ venue, showing }} onPause={() => pause(showing, true)}>
        <ReplayBadge />
      </Hud>
      <Timeline rewinder={rewinder} marks={[]} isReplay />
      {showsMenu && (
        <WatchMenu
          {...props}
          isOver={play.match.tick >= play.match.end.tick}
          Settings={({ onClose }) => <ArcadeSettings {...{ venue, onClose }} />}
          onClose={() => pause(showing, false)}
          onAgain={() => {
            rewinder.goTo(0);
            pause(showing, false);
          }}
        />
      )}
    </div>
  );
}
