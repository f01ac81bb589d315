import {
  Button,
  Loading,
  ReplayBadge,
  useLifetime,
  useOpened,
  WatchChoices,
  WatchMenu,
  type WatchProps,
} from 'gridwright/ui';
import { useMemo, useState } from 'preact/hooks';
import { type TacticsPlay, tactics } from '../../game.ts';
import type { Level } from '../../rules/level.ts';
import { focusField } from '../focus-field.ts';
import { stageBattle } from '../stage-battle.ts';
import type { Venue } from '../venue.ts';
import { Viewing } from '../viewing.ts';
import { useLatestWords, useWords } from '../words.ts';
import { SpeedButton, Standing } from './bar.tsx';
import { Briefing } from './briefing.tsx';
import { EndingDialog } from './ending-dialog.tsx';
import { Notices } from './notices.tsx';
import { TacticsSettings } from './tactics-settings.tsx';
import { UnitPanel } from './unit-panel.tsx';

interface WatchScreenProps extends Pick<WatchProps, 'navigate' | 'leave'> {
  readonly venue: Venue;
  readonly play: TacticsPlay;
}

/** A battle that plays by itself, from a replay. */
export function WatchScreen({ venue, play, navigate, leave }: WatchScreenProps) {
  const words = useLatestWords(venue.contents.lore);
  const [showing, setShowing] = useState(0);
  const battle = useMemo(() => inPack(venue, play), [venue, play]);

  async function open(signal: AbortSignal) {
    play.match.seek(play.match.start);
    const staging = await stageBattle(venue, play, battle);
    signal.throwIfAborted();
    return new Viewing(venue, staging, words, signal);
  }

  const viewing = useOpened(open, venue.fail, [venue, showing]);
  useLifetime((signal) => viewing && focusField(venue, signal), [viewing]);
  if (!viewing) return <Loading />;

  const { showsMenu, isOver, playback } = viewing;
  const title = words().battleTitle(battle ?? play.level);
  const choices = { navigate, leave, onAgain: () => setShowing(showing + 1) };
  const hasEnded = isOver.value && play.match.outcome !== undefined;
  const close = () => {
    showsMenu.value = false;
  };
  return (
    <div class="battle-screen watched">
      <h1 class="unseen">{title}</h1>
      <WatchBar venue={venue} viewing={viewing} />
      <WatchedUnit venue={venue} viewing={viewing} />
      <Notices venue={venue} playback={playback} />
      {showsMenu.value && !hasEnded && (
        <WatchMenu
          {...choices}
          title={title}
          isOver={isOver.value}
          Settings={TacticsSettings}
          onClose={close}
        >
          <Briefing venue={venue} level={play.level.data} about={battle?.about} />
        </WatchMenu>
      )}
      {showsMenu.value && hasEnded && (
        <EndingDialog venue={venue} play={play} isWatched onClose={close}>
          <WatchChoices {...choices} />
        </EndingDialog>
      )}
      <div class="curtain" />
    </div>
  );
}

interface PartProps {
  readonly venue: Venue;
  readonly viewing: Viewing;
}

function WatchBar({ venue, viewing }: PartProps) {
  const { t } = useWords(venue.contents.lore);
  const { playback } = viewing;
  const isPaused = viewing.isPaused.value;
  return (
    <div class="bar">
      <Standing venue={venue} battle={playback.shown.value} />
      <ReplayBadge share={viewing.share} />
      <div class="tools">
        <Button
          tone={isPaused ? 'green' : 'blue'}
          icon={isPaused ? 'play' : 'pause'}
          label={t(isPaused ? 'resume' : 'pause')}
          onPress={() => viewing.togglePause()}
        />
        <Button
          icon="last"
          label={t('nextAction')}
          disabled={viewing.isOver.value}
          onPress={() => viewing.step()}
        />
        <SpeedButton venue={venue} playback={playback} />
      </div>
      <Button
        class="menu"
        tone="wood"
        icon="menu"
        label={t('menu')}
        onPress={() => viewing.openMenu()}
      />
    </div>
  );
}

/** Whoever acts, or else what is under the pointer. */
function WatchedUnit({ venue, viewing: { playback, controls } }: PartProps) {
  const battle = playback.shown.value;
  const cell = playback.lead.value ?? controls.pointed.value;
  const unit = playback.lead.value ?? (cell && battle.unitAt(cell));
  const isTalking = unit !== undefined && playback.voices.line.value?.unit.id === unit.id;
  return (
    <UnitPanel {...{ venue, battle, unit, cell, isTalking }} isOpen={controls.isHolding.value} />
  );
}

/** Another pack may have another battle under the same id, so the map must be the same too. */
function inPack({ contents }: Venue, { level }: TacticsPlay) {
  const mapOf = (data: Level) => JSON.stringify(tactics.parseData(data).map);
  return contents.levels.find(
    ({ id, data }) => id === level.id && mapOf(data) === mapOf(level.data),
  );
}
