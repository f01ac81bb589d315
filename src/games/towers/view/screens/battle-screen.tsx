import { DebugOverlay, type GameProps, Loading, useOpened } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { PackLevel } from '../../pack/read-pack.ts';
import { isPassed } from '../is-passed.ts';
import { noveltiesOf } from '../novelties.ts';
import { type Opening, openBattle } from '../open-battle.ts';
import type { Venue } from '../venue.ts';
import { Bar } from './bar.tsx';
import { Cards } from './cards.tsx';
import { Dock } from './dock.tsx';
import { Ending, prefetchEnding } from './ending.tsx';
import { EnemyCard } from './enemy-card.tsx';
import { Notices } from './notices.tsx';
import { Overlays } from './overlays.tsx';
import { TileMenu } from './tile-menu.tsx';
import { useWords } from './words.ts';

/** By then a battle has long had all that it needs to start. */
const PREFETCH_AFTER_MS = 15_000;

interface BattleScreenProps extends Pick<GameProps, 'navigate' | 'fail'> {
  readonly venue: Venue;
  readonly level: PackLevel;
  /** The mode, the difficulty and endlessness, as `variantName` gives them. */
  readonly variant: string;
  /** The player has already said that a battle under way is to go on. */
  readonly goesOn: boolean;
  onLevels(): void;
}

export function BattleScreen({
  venue,
  level,
  variant,
  goesOn,
  navigate,
  fail,
  onLevels,
}: BattleScreenProps) {
  const { titleOf } = useWords();
  // Each new object opens the battle again.
  const [opening, setOpening] = useState<{ from?: Opening }>({});

  async function open(signal: AbortSignal) {
    const from = opening.from ?? (goesOn ? 'save' : 'ask');
    const engagement = await openBattle(venue, { level, variant, from }, signal);
    venue.lastVariant.value = variant;
    const prefetching = setTimeout(prefetchEnding, PREFETCH_AFTER_MS, venue);
    signal.addEventListener('abort', () => clearTimeout(prefetching));
    // A reload should ask again.
    if (goesOn) navigate([level.id, variant], { replace: true });
    venue.stage.element.focus({ focusVisible: false });

    const earlier = venue.levels
      .slice(0, venue.levels.indexOf(level))
      .flatMap(({ data, isBonus }) => (isBonus ? [] : [data]));
    const hasNews = venue.levels.length > 1 && !level.isBonus && !isPassed(venue, level);
    const novelties = hasNews ? noveltiesOf(engagement.live.play.level.data, earlier) : [];
    return {
      ...engagement,
      novelties,
      opensAtOnce: earlier.length > 0 && engagement.isNew && !opening.from,
    };
  }

  const engagement = useOpened(open, fail, [venue, opening]);
  if (!engagement) return <Loading />;

  const { live } = engagement;
  const later = level.isBonus ? [] : venue.levels.slice(venue.levels.indexOf(level) + 1);
  const next = later.find(({ isBonus }) => !isBonus);
  const onRestart = () => setOpening({ from: 'start' });
  return (
    <div class="battle-screen">
      <h1 class="unseen">{titleOf(level)}</h1>
      <Bar {...engagement} />
      <Dock {...engagement} />
      <Cards {...engagement} />
      <EnemyCard {...engagement} />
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
          {...{ onRestart, onLevels }}
          onNext={next && (() => navigate([next.id, variant], { replace: true }))}
        />
      )}
      <DebugOverlay
        stage={venue.stage}
        match={live.play.match}
        isPaused={live.isPaused}
        step={() => live.skip(1)}
      />
      <div class="curtain" />
    </div>
  );
}
