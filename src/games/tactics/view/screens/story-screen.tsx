import { Button, Portrait, type StoryActor, StoryScene, useLifetime } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import type { Campaign } from '../../campaign/campaign.ts';
import type { Direction } from '../../pack/directions.ts';
import { rulebookOf } from '../../rules/rulebook.ts';
import type { Venue } from '../venue.ts';
import { useWords, type Words } from '../words.ts';
import type { Act } from './campaign-screen.tsx';

export interface CampaignProps {
  readonly venue: Venue;
  readonly campaign: Campaign;
  readonly revision: number;
  readonly act: Act;
  onMenu(): void;
}

/** The story's beat: on a screen of its own, or over a battle. */
export function StoryScreen({ venue, campaign, revision, act, onMenu }: CampaignProps) {
  const { art, contents } = venue;
  const words = useWords(contents.lore);
  const { beat, setting, isSpeaking } = campaign;
  const direction = beat.kind === 'direction' ? beat.direction : undefined;
  useLifetime(() => {
    if (!isSpeaking) venue.tune(setting.music ?? 'calm', true);
  }, [setting.music]);
  useLifetime(() => {
    if (direction?.verb === 'join' || direction?.verb === 'give') venue.sound('join');
  }, [revision]);

  const nameOf = (speaker: string) => words.titleOf('speakers', speaker);
  const onStage = (actor: typeof setting.left): StoryActor | undefined =>
    actor && { name: nameOf(actor.speaker), art: art.portraitOf(actor.speaker), mood: actor.mood };
  const said = direction ? undefined : setting.backlog.findLast(({ isChoice }) => !isChoice);
  const notice = direction && noticeOf(venue, words, direction);

  return (
    <StoryScene
      beat={revision}
      background={isSpeaking ? undefined : backgroundOf(venue, campaign)}
      left={notice ? undefined : onStage(setting.left)}
      right={notice ? undefined : onStage(setting.right)}
      speaker={
        said?.speaker !== undefined && setting.last && setting[setting.last]
          ? setting.last
          : undefined
      }
      text={notice?.text ?? said?.text ?? ''}
      choices={beat.kind === 'choice' ? beat.options : undefined}
      card={notice?.card}
      backlog={setting.backlog.map(({ speaker, ...line }) => ({
        ...line,
        name: speaker && nameOf(speaker),
      }))}
      onNext={() => act(() => campaign.next())}
      onChoose={(index) => {
        venue.sound('choose');
        act(() => campaign.choose(index));
      }}
      onSkip={() => act(() => campaign.skip())}
      onLetter={() => venue.sound('type')}
      onMenu={onMenu}
    />
  );
}

export function TheEnd({
  venue,
  campaign,
  onQuit,
}: Pick<CampaignProps, 'venue' | 'campaign'> & { onQuit(): void }) {
  const { t } = useWords(venue.contents.lore);
  useLifetime(() => document.querySelector<HTMLElement>('.the-end button')?.focus(), []);
  return (
    <div class="story-scene the-end">
      <img class="scenery" src={backgroundOf(venue, campaign)} alt="" />
      <div class="card">
        <h1 class="chapter outlined">{t('theEnd')}</h1>
        <Button tone="green" icon="back" onPress={onQuit}>
          {t('toTitle')}
        </Button>
      </div>
    </div>
  );
}

function backgroundOf({ art }: Venue, { setting }: Campaign): string | undefined {
  return art.addressOf(`background-${setting.background}`, 'background-road');
}

function noticeOf(
  { art, contents }: Venue,
  { t, titleOf }: Words,
  direction: Direction,
): { text: string; card: ComponentChildren } | undefined {
  if (direction.verb === 'chapter') {
    return {
      text: '',
      card: (
        <h1 class="chapter outlined" aria-live="polite">
          {direction.title}
        </h1>
      ),
    };
  }
  if (direction.verb === 'join' || direction.verb === 'leave') {
    const portrait = art.portraitOf(direction.unit);
    const mood = direction.verb === 'join' ? 'cheerful' : 'calm';
    return {
      text: t(`story.${direction.verb}`, { name: titleOf('units', direction.unit) }),
      card: (
        <div class="medallion">
          {portrait ? (
            <Portrait art={portrait} mood={mood} />
          ) : (
            <img src={art.addressOf('icon-flag')} alt="" />
          )}
        </div>
      ),
    };
  }
  if (direction.verb !== 'give') return undefined;
  const { weapons } = rulebookOf(contents.levels[0].data);
  const isWeapon = weapons.has(direction.thing);
  const icon = isWeapon
    ? art.iconOf(weapons.get(direction.thing))
    : art.addressOf(`icon-${direction.thing}`, 'icon-item');
  return {
    text: t('story.give', { name: titleOf(isWeapon ? 'weapons' : 'items', direction.thing) }),
    card: (
      <div class="medallion">
        <img src={icon} alt="" />
      </div>
    ),
  };
}
