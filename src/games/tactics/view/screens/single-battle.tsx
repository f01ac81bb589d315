import { signal as createSignal } from '@preact/signals';
import { resumeSave, startPlay, verdict } from 'gridwright/core';
import { keepSaved, openUnderWay, savingOf } from 'gridwright/storage';
import { freshSeed, type GameProps, Loading, SavedElsewhere, useOpened } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import { type TacticsPlay, tactics } from '../../game.ts';
import type { PackBattle } from '../../pack/read-pack.ts';
import type { Strength } from '../../rules/setup.ts';
import type { Venue } from '../venue.ts';
import { BattleScreen } from './battle-screen.tsx';

interface SingleBattleProps extends Pick<GameProps, 'navigate'> {
  readonly venue: Venue;
  readonly battle: PackBattle;
  readonly strength: Strength;
  onQuit(): void;
}

/** A battle outside the story, with its default party. One that is under way goes on. */
export function SingleBattle({
  venue,
  battle,
  strength: mode,
  navigate,
  onQuit,
}: SingleBattleProps) {
  const { host, saveKey, contents, progress, fail, workshop } = venue;
  // Each new object opens the battle again.
  const [opening, setOpening] = useState({ isAfresh: false });

  async function open(signal: AbortSignal) {
    const slot = await openUnderWay(host.store, saveKey, { level: battle.id, mode }, (save) =>
      resumeSave(tactics, save, 'save'),
    );
    const handover = workshop?.handover<TacticsPlay>(`${battle.id}/${mode}`);
    const earlier = handover?.found ?? (opening.isAfresh ? undefined : slot.found);
    const play = earlier
      ? ((await workshop?.retrace(earlier, battle, signal))?.play ?? earlier)
      : startPlay(tactics, battle, { mode, seed: freshSeed() });
    signal.throwIfAborted();
    if (!earlier && opening.isAfresh) slot.clear();
    handover?.offer(() => play, signal);
    const isElsewhere = createSignal(false);
    // The ending shows only after the last blow has been seen, and the page may not last till then.
    const keepScore = () =>
      verdict(play.match.outcome) === 'won' ? progress.record(battle.id, mode, 1) : undefined;
    const save = keepSaved({ ...savingOf(play), keepScore }, slot, signal, () => {
      isElsewhere.value = true;
    });
    const rewind = (commands: number) => {
      play.match.seek({ tick: 0, commands });
      play.match.branch();
    };
    return {
      isElsewhere,
      director: { play, save, rewind, isHolding: () => isElsewhere.value, settle() {} },
    };
  }

  const opened = useOpened(open, fail, [venue, opening]);
  if (!opened) return <Loading />;
  const { director, isElsewhere } = opened;
  const next = contents.levels.at(contents.levels.indexOf(battle) + 1);
  const goOn = () => {
    const isWon = verdict(director.play.match.outcome) === 'won';
    if (isWon && next) navigate([next.id, mode], { replace: true });
    else onQuit();
  };
  return (
    <>
      <BattleScreen
        {...{ venue, battle, director, onQuit }}
        onRetry={() => setOpening({ isAfresh: true })}
        onContinue={goOn}
      />
      {isElsewhere.value && (
        <SavedElsewhere onReload={() => setOpening({ isAfresh: false })} onQuit={onQuit} />
      )}
    </>
  );
}
