import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Stage } from '../../stage/index.ts';
import { Loading } from '../controls/loading.tsx';
import { type Decor, DecorContext } from '../theme/decor.ts';
import { useOpened } from '../use-lifetime.ts';
import { FrameTimes } from './frame-times.tsx';
import type { GameProps } from './game-view.ts';
import { type Host, useHost } from './host.ts';

const CLICKING = '.button, .setting, .key-row, .mode, .pick, .entry';

/** What all of a game's screens share, from entering the game to leaving it. */
interface Venue {
  readonly stage: Stage;
  readonly decor: Decor;
  sound(name: string): void;
}

interface VenueFrameProps<Game extends GameProps, Opened extends Venue> {
  readonly class: string;
  readonly game: Game;
  /** What a screen reader says of the field. */
  readonly label: string;
  readonly isTabStop?: boolean;
  open(field: HTMLElement, host: Host, game: Game, signal: AbortSignal): Promise<Opened>;
  /** The parts of a venue that follow the pack's figures, which a designer may change under it. */
  renew?(game: Game): Partial<Opened>;
  children(venue: Opened): ComponentChildren;
}

/** The field of a game with a stage, and over it a screen, once the game's venue is open. */
export function VenueFrame<Game extends GameProps, Opened extends Venue>({
  class: className,
  game,
  label,
  isTabStop,
  open,
  renew,
  children,
}: VenueFrameProps<Game, Opened>) {
  const host = useHost();
  const field = useRef<HTMLDivElement>(null);
  const opened = useOpened(
    (signal) => open(field.current ?? document.body, host, game, signal),
    game.fail,
    [game.pack],
  );
  const venue = useMemo(() => opened && { ...opened, ...renew?.(game) }, [opened, game.contents]);

  function clickSound({ target }: Event): void {
    if (target instanceof Element && target.closest(CLICKING)) venue?.sound('click');
  }

  return (
    <div class={className} onClickCapture={clickSound}>
      <div
        ref={field}
        class="field"
        role="application"
        aria-label={label}
        tabIndex={isTabStop ? 0 : -1}
      />
      {venue ? (
        <DecorContext.Provider value={venue.decor}>{children(venue)}</DecorContext.Provider>
      ) : (
        <Loading />
      )}
      {venue && <FrameTimes stage={venue.stage} />}
    </div>
  );
}
