import {
  Loading,
  ReplayBadge,
  useOpened,
  WatchChoices,
  WatchMenu,
  type WatchProps,
} from 'gridwright/ui';
import { useMemo, useState } from 'preact/hooks';
import { type TowersPlay, towers } from '../../game.ts';
import type { Level } from '../../rules/level.ts';
import { engage } from '../engagement.ts';
import { ReplayedBattle } from '../replayed-battle.ts';
import type { Venue } from '../venue.ts';
import { Bar } from './bar.tsx';
import { EndingDialog } from './ending-dialog.tsx';
import { Notices } from './notices.tsx';
import { TowersSettings } from './towers-settings.tsx';
import { useWords } from './words.ts';

interface WatchScreenProps extends Pick<WatchProps, 'navigate' | 'leave' | 'fail'> {
  readonly venue: Venue;
  readonly play: TowersPlay;
}

/** A battle that plays by itself, from a replay. */
export function WatchScreen({ venue, play, navigate, leave, fail }: WatchScreenProps) {
  const { t, titleOf } = useWords();
  const [showing, setShowing] = useState(0);
  const artComing = useMemo(() => venue.studio.artFor(play.level.data), [venue, play]);
  const level = useMemo(() => inPack(venue, play) ?? play.level, [venue, play]);

  async function open(signal: AbortSignal) {
    const art = await artComing;
    signal.throwIfAborted();
    play.match.seek(play.match.start);
    const live = new ReplayedBattle(play);
    venue.stage.element.focus({ focusVisible: false });
    return { ...engage(venue, art, live, signal), share: live.share };
  }

  const engagement = useOpened(open, fail, [venue, showing]);
  if (!engagement) return <Loading />;

  const { readout, overlay, share } = engagement;
  const { wave, gold, lives, outcome, isOver } = readout.value;
  const choices = { navigate, leave, onAgain: () => setShowing(showing + 1) };
  const close = () => {
    overlay.value = undefined;
  };
  return (
    <div class="battle-screen">
      <h1 class="unseen">{titleOf(level)}</h1>
      <Bar {...engagement}>
        <ReplayBadge share={share} />
      </Bar>
      <Notices {...engagement} />
      {overlay.value && outcome === 'open' && (
        <WatchMenu
          {...choices}
          title={titleOf(level)}
          isOver={isOver}
          Settings={TowersSettings}
          onClose={close}
        >
          <p class="question">
            {t('standing', { wave, waves: play.level.data.waves.length, gold, lives })}
          </p>
        </WatchMenu>
      )}
      {overlay.value && outcome !== 'open' && (
        <EndingDialog {...engagement} onClose={close}>
          <WatchChoices {...choices} />
        </EndingDialog>
      )}
      <div class="curtain" />
    </div>
  );
}

/** Another pack may have another level under the same id, so the map must be the same too. */
function inPack({ levels }: Venue, { level }: TowersPlay) {
  const mapOf = (data: Level) => JSON.stringify(towers.parseData(data).map);
  return levels.find(({ id, data }) => id === level.id && mapOf(data) === mapOf(level.data));
}
