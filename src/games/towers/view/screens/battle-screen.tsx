import { type Level as PackLevel, resumeSave, startPlay } from 'gridwright/core';
import { openUnderWay } from 'gridwright/storage';
import { type GameProps, Loading, useOpened } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import { towers } from '../../game.ts';
import type { Level } from '../../rules/level.ts';
import { engage } from '../engagement.ts';
import { LiveBattle } from '../live-battle.ts';
import type { Venue } from '../venue.ts';
import { Bar } from './bar.tsx';
import { Ending } from './ending.tsx';
import { Notices } from './notices.tsx';
import { Overlays } from './overlays.tsx';
import { TileMenu } from './tile-menu.tsx';
import { useWords } from './words.ts';

interface BattleScreenProps extends Pick<GameProps, 'navigate' | 'fail'> {
  readonly venue: Venue;
  readonly level: PackLevel<Level>;
  readonly mode: string;
  /** The player has already said that a battle under way is to go on. */
  readonly goesOn: boolean;
  onLevels(): void;
}

export function BattleScreen({
  venue,
  level,
  mode,
  goesOn,
  navigate,
  fail,
  onLevels,
}: BattleScreenProps) {
  const { titleOf } = useWords();
  // Each new object opens the battle again.
  const [opening, setOpening] = useState<{ from?: 'start' | 'save' }>({});

  async function open(signal: AbortSignal) {
    const slot = await openUnderWay(
      venue.host.store,
      venue.saveKey,
      { level: level.id, mode },
      (save) => resumeSave(towers, save, 'save'),
    );
    const saved = opening.from === 'start' ? undefined : slot.found;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const play = saved ?? startPlay(towers, level, { mode, seed });
    const art = saved ? await venue.studio.artFor(saved.level.data) : venue.art;
    signal.throwIfAborted();

    const engagement = engage(venue, art, new LiveBattle(play), signal, slot);
    if (saved && (goesOn || opening.from === 'save')) engagement.live.isPaused.value = true;
    else if (saved) engagement.overlay.value = 'under-way';
    // Without this, a browser that is short of room may drop the saves.
    void navigator.storage?.persist?.().catch(() => {});
    // A reload should ask again.
    if (goesOn) navigate([level.id, mode], { replace: true });
    venue.stage.element.focus({ focusVisible: false });
    return engagement;
  }

  const engagement = useOpened(open, fail, [venue, opening]);
  if (!engagement) return <Loading />;

  const next = venue.levels.at(venue.levels.indexOf(level) + 1);
  const onRestart = () => setOpening({ from: 'start' });
  return (
    <div class="battle-screen">
      <h1 class="unseen">{titleOf(level)}</h1>
      <Bar {...engagement} />
      <Notices {...engagement} />
      <TileMenu {...engagement} />
      <Overlays
        {...engagement}
        title={titleOf(level)}
        onRestart={onRestart}
        onReload={() => setOpening({ from: 'save' })}
        onLevels={onLevels}
      />
      {engagement.overlay.value === 'ending' && (
        <Ending
          {...engagement}
          onRestart={onRestart}
          onLevels={onLevels}
          onNext={next && (() => navigate([next.id, mode], { replace: true }))}
        />
      )}
      <div class="curtain" />
    </div>
  );
}
