import { signal as createSignal } from '@preact/signals';
import { verdict } from 'gridwright/core';
import { keepSaved, openUnderWay } from 'gridwright/storage';
import type { Story } from 'gridwright/story';
import { Loading, SavedElsewhere, useLifetime, useOpened } from 'gridwright/ui';
import { useMemo, useState } from 'preact/hooks';
import { Campaign } from '../../campaign/campaign.ts';
import type { Terms } from '../../campaign/record.ts';
import type { TacticsPlay } from '../../game.ts';
import type { Direction } from '../../pack/directions.ts';
import type { Venue } from '../venue.ts';
import { BattleScreen } from './battle-screen.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Preparation } from './preparation.tsx';
import { StoryScreen, TheEnd } from './story-screen.tsx';

/** Its name among the plays under way, and its path. No battle has such a mode. */
export const CAMPAIGN = { level: 'campaign', mode: 'story' };

interface CampaignScreenProps {
  readonly venue: Venue;
  readonly story: Story<Direction>;
  /** The terms of a new campaign, if the player has just asked for one. */
  takeNewTerms(): Terms | undefined;
  onQuit(): void;
}

export function CampaignScreen({ venue, story, takeNewTerms, onQuit }: CampaignScreenProps) {
  const [opening, setOpening] = useState({});
  const opened = useOpened(
    (signal) => openCampaign(venue, story, takeNewTerms(), signal),
    venue.fail,
    [venue, opening],
  );
  // There is none to go on with, as after a reload at the end.
  useLifetime(() => opened === null && onQuit(), [opened]);
  if (!opened) return <Loading />;
  return (
    <>
      <Phases {...opened} venue={venue} onQuit={onQuit} />
      {opened.isElsewhere.value && (
        <SavedElsewhere onReload={() => setOpening({})} onQuit={onQuit} />
      )}
    </>
  );
}

async function openCampaign(
  venue: Venue,
  story: Story<Direction>,
  terms: Terms | undefined,
  signal: AbortSignal,
) {
  const pack = { ...venue.contents, story };
  const slot = await openUnderWay(venue.host.store, venue.saveKey, CAMPAIGN, (record) =>
    Campaign.resume(pack, record),
  );
  const campaign = terms ? Campaign.start(pack, terms) : slot.found;
  if (!campaign) return null;
  const { play, battle } = campaign;
  // The saved play is the same, but only this one is known to have had commands refused.
  const handover = venue.workshop?.handover<TacticsPlay | undefined>(CAMPAIGN.level);
  const earlier = handover?.found?.match.hash() === play?.match.hash() ? handover?.found : play;
  const retraced = earlier && battle && (await venue.workshop?.retrace(earlier, battle, signal));
  signal.throwIfAborted();
  if (retraced) campaign.adopt(retraced);
  handover?.offer(() => campaign.play, signal);
  campaign.onSound = venue.sound;
  const isElsewhere = createSignal(false);
  const revision = createSignal(campaign.revision);
  const saving = { revision: () => campaign.revision, record: () => campaign.record() };
  const save = keepSaved(saving, slot, signal, () => {
    isElsewhere.value = true;
  });
  if (terms || retraced) save({ isForced: true });

  /** Every change goes through here, to be saved and shown. */
  const act: Act = (change) => {
    try {
      change(campaign);
    } catch (error) {
      venue.fail(error);
    }
    save();
    revision.value = campaign.revision;
  };
  return { campaign, act, revision, isElsewhere };
}

export type Act = (change: (campaign: Campaign) => void) => void;

type PhasesProps = NonNullable<Awaited<ReturnType<typeof openCampaign>>> &
  Pick<CampaignScreenProps, 'venue' | 'onQuit'>;

function Phases({ venue, campaign, act, revision, isElsewhere, onQuit }: PhasesProps) {
  const [showsMenu, setShowsMenu] = useState(false);
  const { phase, battle, play } = campaign;
  const director = useMemo(
    () =>
      play && {
        play,
        isHolding: () => (revision.value >= 0 && campaign.isSpeaking) || isElsewhere.value,
        settle: () => act(() => campaign.settle()),
        rewind: (commands: number) => act(() => campaign.rewind(commands)),
        save: () => act(() => {}),
      },
    [play],
  );
  const common = {
    venue,
    campaign,
    act,
    revision: revision.value,
    onMenu: () => setShowsMenu(true),
  };
  const canGoOn = campaign.outlivesDefeat || verdict(play?.match.outcome) === 'won';

  return (
    <>
      {phase === 'story' && <StoryScreen {...common} />}
      {phase === 'ended' && <TheEnd venue={venue} campaign={campaign} onQuit={onQuit} />}
      {phase === 'preparing' && battle && (
        <Preparation key={battle.id} {...common} battle={battle} />
      )}
      {phase === 'battle' && director && (
        <BattleScreen
          {...{ venue, battle, director, onQuit }}
          onRetry={() => act(() => campaign.retry())}
          onContinue={canGoOn ? () => act(() => campaign.conclude()) : undefined}
        >
          {campaign.isSpeaking && <StoryScreen {...common} />}
        </BattleScreen>
      )}
      {showsMenu && (
        <PauseMenu
          title={campaign.setting.chapter}
          onClose={() => setShowsMenu(false)}
          onQuit={onQuit}
        />
      )}
    </>
  );
}
