import { DebugOverlay, Loading, useLifetime, useOpened } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import type { PackBattle } from '../../pack/read-pack.ts';
import { Engagement } from '../engagement.ts';
import { focusField } from '../focus-field.ts';
import type { Director } from '../playback.ts';
import { stageBattle } from '../stage-battle.ts';
import type { Venue } from '../venue.ts';
import { useLatestWords, useWords } from '../words.ts';
import { Bar } from './bar.tsx';
import { Briefing } from './briefing.tsx';
import { Ending, type EndingChoices } from './ending.tsx';
import { History } from './history.tsx';
import { Notices } from './notices.tsx';
import { OrderMenu } from './order-menu.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { UnitPanel } from './unit-panel.tsx';

interface BattleScreenProps extends EndingChoices {
  readonly venue: Venue;
  /** Missing if the pack has lost it since the battle was saved. */
  readonly battle?: PackBattle;
  readonly director: Omit<Director, 'music' | 'palette'>;
  /** The story, while it speaks. */
  readonly children?: ComponentChildren;
}

export function BattleScreen(props: BattleScreenProps) {
  const { venue, battle, director } = props;
  const words = useLatestWords(venue.contents.lore);

  async function open(signal: AbortSignal) {
    const staging = await stageBattle(venue, director.play, battle);
    signal.throwIfAborted();
    return new Engagement(venue, { ...director, ...staging }, words, signal);
  }

  const engagement = useOpened(open, venue.fail, [director]);
  return engagement ? <Hud {...props} engagement={engagement} /> : <Loading />;
}

function Hud({
  venue,
  battle,
  engagement,
  children,
  ...choices
}: BattleScreenProps & { engagement: Engagement }) {
  const { battleTitle } = useWords(venue.contents.lore);
  const { play, overlay, controls, commander, playback } = engagement;
  const { isBusy, shown } = playback;
  const title = battleTitle(battle ?? play.level);
  const story = isBusy.value ? undefined : children;
  const isOver = !isBusy.value && play.match.outcome !== undefined;
  const showsHud = !story && overlay.value !== 'history';
  useLifetime((signal) => showsHud && focusField(venue, signal), [showsHud]);

  const { units } = shown.value.state;
  const bark = playback.voices.line.value;
  const cell = commander.menu.value?.at ?? controls.pointed.value;
  const lead = playback.lead.value;
  const unit =
    lead ??
    (cell && shown.value.unitAt(cell)) ??
    units.find(({ id }) => id === commander.selected.value);

  return (
    <div class="battle-screen" data-turn={engagement.isPlayers ? 'player' : 'waiting'}>
      <h1 class="unseen">{title}</h1>
      {showsHud && (
        <>
          <Bar engagement={engagement} />
          <UnitPanel
            {...{ venue, unit }}
            battle={shown.value}
            cell={lead ?? cell ?? unit}
            isTalking={bark !== undefined && bark.unit.id === unit?.id}
            isOpen={controls.isHolding.value}
            isShy={commander.menu.value !== undefined}
          />
          <Notices {...{ venue, playback, commander }} />
          <OrderMenu engagement={engagement} />
        </>
      )}
      {story}
      {overlay.value === 'history' && <History engagement={engagement} />}
      {overlay.value === 'menu' && (
        <PauseMenu
          title={title}
          play={play}
          onClose={() => engagement.close()}
          onQuit={choices.onQuit}
          onRestart={choices.onRetry}
          onGiveUp={engagement.canGiveUp ? () => engagement.giveUp() : undefined}
        >
          <Briefing venue={venue} level={play.level.data} about={battle?.about} />
        </PauseMenu>
      )}
      {isOver && showsHud && !overlay.value && <Ending engagement={engagement} {...choices} />}
      <DebugOverlay stage={venue.stage} match={play.match} />
      <div class="curtain" />
    </div>
  );
}
