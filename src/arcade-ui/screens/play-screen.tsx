import { useCallback, useState } from 'preact/hooks';
import type { ArcadePlay } from '../../arcade/internal.ts';
import { type Level, resumeSave, startPlay } from '../../core/index.ts';
import { openUnderWay } from '../../storage/index.ts';
import { Button, freshSeed, type GameProps, Loading, useOpened } from '../../ui/index.ts';
import { GamePanel } from '../panel.tsx';
import { Sitting } from '../sitting.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';
import { Hud } from './hud.tsx';
import { Instructions } from './instructions.tsx';
import { Overlays } from './overlays.tsx';
import { DraggedStick, TouchControls } from './touch-controls.tsx';
import { usePadMenus } from './use-pad-menus.ts';

interface PlayScreenProps extends Pick<GameProps, 'navigate'> {
  readonly venue: Venue;
  readonly level: Level;
  readonly mode: string;
}

/** A level. One that is under way goes on. */
export function PlayScreen({ venue, level, mode, navigate }: PlayScreenProps) {
  const { game, levels, host, saveKey, stage, fail } = venue;
  const { t, nameOf } = useWords(venue);
  // Each new object opens the level again.
  const [opening, setOpening] = useState({ isAfresh: false });

  async function open(signal: AbortSignal) {
    const fresh = startPlay(game, level, { mode, seed: freshSeed() });
    const slot = await openUnderWay(host.store, saveKey, { level: level.id, mode }, (save) => {
      const saved = resumeSave(game, save, 'save');
      if (!hasAllOf(saved, fresh)) throw new Error('The save lacks a part of the world.');
      return saved;
    });
    signal.throwIfAborted();
    const play = slot.found && !opening.isAfresh ? slot.found : fresh;
    if (slot.found && play === fresh) slot.clear();
    stage.element.focus({ focusVisible: false });
    return new Sitting(venue, play, slot, signal);
  }

  const sitting = useOpened(open, fail, [venue, opening]);
  const onPause = useCallback(() => sitting?.wish('pause'), [sitting]);
  usePadMenus(venue, onPause);
  if (!sitting) return <Loading />;

  const phase = sitting.phase.value;
  const next = levels.at(levels.indexOf(level) + 1);
  return (
    <div class="play-screen" data-phase={phase}>
      <h1 class="unseen">{nameOf('level', level.id)}</h1>
      {host.input.value === 'touch' && phase !== 'cutscene' && (
        <TouchControls venue={venue} hands={sitting.hands} />
      )}
      <DraggedStick hands={sitting.hands} />
      <GamePanel venue={venue} showing={sitting.showing} hands={sitting.hands} />
      <Hud venue={venue} showing={sitting.showing} onPause={onPause}>
        {phase === 'cutscene' && (
          <Button icon="fast" onPress={onPause}>
            {t('skip')}
          </Button>
        )}
      </Hud>
      {phase === 'waiting' && !sitting.overlay.value && (
        <Instructions
          {...{ venue, mode }}
          level={level.id}
          isBrief={sitting.showing.play.match.tick > 0}
        />
      )}
      <Overlays
        {...{ venue, sitting }}
        onOpen={(isAfresh) => setOpening({ isAfresh })}
        onNext={next && (() => navigate([next.id, mode], { replace: true }))}
        onQuit={() => navigate([], { replace: true })}
      />
      <div class="curtain" />
    </div>
  );
}

/** While a game is being written its world grows, and a save from before would break the first tick. */
function hasAllOf(saved: ArcadePlay, fresh: ArcadePlay): boolean {
  const [old, world] = [saved, fresh].map(({ match }) => Object(match.state.world));
  return Object.keys(world).every((key) => world[key] === undefined || key in old);
}
