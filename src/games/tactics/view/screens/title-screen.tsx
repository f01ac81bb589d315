import { listUnderWay } from 'gridwright/storage';
import {
  Button,
  CreditsButton,
  continuePath,
  type GameProps,
  Illustration,
  Portrait,
  TitleMenu,
  useLifetime,
  useOpened,
} from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { Terms } from '../../campaign/record.ts';
import { ENEMY, isOfParty, PLAYER, SIDES } from '../../rules/level.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';
import { BattleChoice } from './battle-choice.tsx';
import { CAMPAIGN } from './campaign-screen.tsx';
import { NewCampaign } from './new-campaign.tsx';
import { TacticsSettings } from './tactics-settings.tsx';

interface TitleScreenProps extends Pick<GameProps, 'title' | 'navigate' | 'leave'> {
  readonly venue: Venue;
  /** A battle that the address named, and that the pack does not have. */
  readonly missing?: string;
  readonly isChoosing: boolean;
  setChoosing(isChoosing: boolean): void;
  onNewCampaign(terms: Terms): void;
}

export function TitleScreen(props: TitleScreenProps) {
  const { venue, title, missing, isChoosing, setChoosing, navigate } = props;
  const { host, art, contents, decor, saveKey, fail } = venue;
  const { t, battleTitle } = useWords(contents.lore);
  const [dialog, setDialog] = useState<'settings' | 'new'>();
  const underWay = useOpened(() => listUnderWay(host.store, saveKey), fail, [venue]);
  useLifetime(() => venue.tune('title', true), [venue]);

  const [{ data: first }] = contents.levels;
  const rivals = [PLAYER, ENEMY].flatMap((side) => {
    const found = first.placements.find((one) => one.side === SIDES[side]);
    return found ? [{ type: found.unit, side }] : [];
  });
  useOpened(() => art.dress(first, rivals).then(() => true), fail, [venue]);
  const crest = rivals.flatMap((unit) => art.figureOf(first, unit)?.still ?? []);
  const heroes = [...new Set(first.placements.filter(isOfParty).map(({ unit }) => unit))].flatMap(
    (unit) => art.portraitOf(unit) ?? [],
  );

  const campaign = contents.story && underWay?.find(({ mode }) => mode === CAMPAIGN.mode);
  const latest =
    campaign ?? underWay?.find((play) => contents.levels.some(({ id }) => id === play.level));
  const latestBattle = contents.levels.find(({ id }) => id === latest?.level);
  const close = () => setDialog(undefined);

  return (
    <>
      <div class="title-picture">
        {decor.backdrop ? (
          <Illustration art={decor.backdrop} />
        ) : (
          <img src={art.addressOf('background-dawn')} alt="" />
        )}
        {!decor.backdrop &&
          heroes
            .slice(0, 3)
            .map((portrait, index) => (
              <Portrait key={index} art={portrait} mood={index === 0 ? 'cheerful' : 'calm'} />
            ))}
      </div>
      <div class="title-screen">
        <TitleMenu
          {...{ title, crest }}
          motto={t('motto')}
          notice={missing && t('noSuchBattle', { name: missing })}
          isReady={underWay !== undefined && !isChoosing}
        >
          {latest && (
            <Button
              class="large"
              tone="green"
              icon="play"
              onPress={() => navigate(continuePath(latest))}
            >
              <span>
                {t('continue')}
                <small>
                  {latestBattle && !campaign ? battleTitle(latestBattle) : t('campaign')}
                </small>
              </span>
            </Button>
          )}
          {contents.story && (
            <Button
              class={latest ? '' : 'large'}
              tone={latest ? 'red' : 'green'}
              icon="book"
              onPress={() => setDialog('new')}
            >
              {t(campaign ? 'newCampaign' : 'campaign')}
            </Button>
          )}
          <Button
            class={latest || contents.story ? '' : 'large'}
            tone={latest || contents.story ? 'blue' : 'green'}
            icon="sword"
            onPress={() => setChoosing(true)}
          >
            {t('battles')}
          </Button>
          <Button icon="gear" onPress={() => setDialog('settings')}>
            {t('settings')}
          </Button>
          <CreditsButton />
          {props.leave && (
            <Button tone="wood" icon="back" onPress={props.leave}>
              {t('shelf')}
            </Button>
          )}
        </TitleMenu>
        {isChoosing && (
          <BattleChoice
            venue={venue}
            underWay={underWay ?? []}
            onClose={() => setChoosing(false)}
            onChoose={(id, strength) => {
              setChoosing(false);
              navigate([id, strength]);
            }}
          />
        )}
        {dialog === 'new' && (
          <NewCampaign
            venue={venue}
            replaces={Boolean(campaign)}
            onStart={props.onNewCampaign}
            onClose={close}
          />
        )}
        {dialog === 'settings' && <TacticsSettings onClose={close} />}
        <div class="curtain" />
      </div>
    </>
  );
}
