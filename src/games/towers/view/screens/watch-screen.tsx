import {
  Button,
  Loading,
  ReplayBadge,
  useOpened,
  WatchChoices,
  WatchMenu,
  type WatchProps,
} from 'gridwright/ui';
import { useMemo, useState } from 'preact/hooks';
import type { TowersPlay } from '../../game.ts';
import type { Level } from '../../rules/level.ts';
import { engage } from '../engagement.ts';
import { ReplayedBattle } from '../replayed-battle.ts';
import type { Venue } from '../venue.ts';
import { Bar } from './bar.tsx';
import { Dock } from './dock.tsx';
import { EndingDialog } from './ending-dialog.tsx';
import { EnemyCard } from './enemy-card.tsx';
import { NextWavesDialog } from './next-waves.tsx';
import { Notices } from './notices.tsx';
import { standingInWords } from './overlays.tsx';
import { Report } from './report.tsx';
import { TileMenu } from './tile-menu.tsx';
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
  const [showsReport, setShowsReport] = useState(false);
  const level = useMemo(
    () => inPack(venue, play) ?? { ...venue.levels[0], ...play.level, title: undefined },
    [venue, play],
  );
  const artComing = useMemo(
    () => venue.studio.artFor(play.level.data, level.landscape),
    [venue, play],
  );

  async function open(signal: AbortSignal) {
    const art = await artComing;
    signal.throwIfAborted();
    play.match.seek(play.match.start);
    const live = new ReplayedBattle(play);
    venue.stage.element.focus({ focusVisible: false });
    return engage(venue, { art, music: level.music }, live, signal);
  }

  const engagement = useOpened(open, fail, [venue, showing]);
  if (!engagement) return <Loading />;

  const { readout, overlay } = engagement;
  const { outcome, isOver } = readout.value;
  const hasMenu = overlay.value !== undefined && overlay.value !== 'waves';
  const choices = { navigate, leave, onAgain: () => setShowing(showing + 1) };
  const close = () => {
    overlay.value = undefined;
  };
  return (
    <div class="battle-screen">
      <h1 class="unseen">{titleOf(level)}</h1>
      <Bar {...engagement}>
        <ReplayBadge />
      </Bar>
      <Dock {...engagement} />
      <EnemyCard {...engagement} />
      <Notices {...engagement} />
      <TileMenu {...engagement} />
      {overlay.value === 'waves' && <NextWavesDialog {...engagement} />}
      {showsReport && <Report {...engagement} onClose={() => setShowsReport(false)} />}
      {hasMenu && outcome === 'open' && (
        <WatchMenu
          {...choices}
          title={titleOf(level)}
          isOver={isOver}
          Settings={TowersSettings}
          onClose={close}
        >
          <p class="question">{standingInWords(t, engagement)}</p>
        </WatchMenu>
      )}
      {hasMenu && outcome !== 'open' && !showsReport && (
        <EndingDialog {...engagement} onClose={close}>
          <WatchChoices {...choices}>
            <Button tone="wood" icon="chart" onPress={() => setShowsReport(true)}>
              {t('report')}
            </Button>
          </WatchChoices>
        </EndingDialog>
      )}
      <div class="curtain" />
    </div>
  );
}

/** Another pack may have another level under the same id, so the map must be the same too. */
function inPack({ game, levels }: Venue, { level }: TowersPlay) {
  const mapOf = (data: Level) => JSON.stringify(game.parseData(data).map);
  return levels.find(({ id, data }) => id === level.id && mapOf(data) === mapOf(level.data));
}
