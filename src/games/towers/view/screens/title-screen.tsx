import { listUnderWay } from 'gridwright/storage';
import {
  Button,
  CreditsButton,
  continuePath,
  type GameProps,
  Illustration,
  TitleMenu,
  useLifetime,
  useOpened,
} from 'gridwright/ui';
import { useState } from 'preact/hooks';
import { playBackdrop } from '../backdrop.ts';
import type { Venue } from '../venue.ts';
import { LevelChoice } from './level-choice.tsx';
import { TowersSettings } from './towers-settings.tsx';
import { useWords } from './words.ts';

export interface TitleScreenProps extends Pick<GameProps, 'title' | 'navigate' | 'leave' | 'fail'> {
  readonly venue: Venue;
  /** A level that the address named, and that the pack does not have. */
  readonly missing?: string;
  readonly isChoosing: boolean;
  setChoosing(isChoosing: boolean): void;
}

export function TitleScreen({
  venue,
  title,
  missing,
  isChoosing,
  setChoosing,
  navigate,
  leave,
  fail,
}: TitleScreenProps) {
  const { t, titleOf, modeOf } = useWords();
  const { host, levels, art, decor, saveKey } = venue;
  const [showsSettings, setShowsSettings] = useState(false);
  const underWay = useOpened(() => listUnderWay(host.store, saveKey), fail, [venue]);
  const [latest] = (underWay ?? []).flatMap((play) =>
    levels.filter(({ id }) => id === play.level).map((level) => ({ play, level })),
  );

  useLifetime(
    (signal) => {
      venue.playMusic('title');
      if (!decor.backdrop) playBackdrop(venue, signal);
    },
    [venue],
  );

  const crest = [art.towers.at(2), art.towers.at(-1)].filter((figure) => figure !== undefined);
  return (
    <>
      {decor.backdrop && <Illustration class="title-backdrop" art={decor.backdrop} />}
      <div class="title-screen">
        <TitleMenu
          title={title}
          motto={t('motto')}
          crest={crest.map(({ portrait }) => portrait)}
          notice={missing && t('noSuchLevel', { name: missing })}
          isReady={underWay !== undefined && !isChoosing}
        >
          {latest && (
            <Button
              class="large"
              tone="green"
              icon="play"
              onPress={() => navigate(continuePath(latest.play))}
            >
              <span>
                {t('continue')}
                <small>
                  {titleOf(latest.level)} · {modeOf(latest.play.mode)}
                </small>
              </span>
            </Button>
          )}
          <Button
            class={latest ? '' : 'large'}
            tone={latest ? 'red' : 'green'}
            icon={latest ? 'map' : 'play'}
            onPress={() => setChoosing(true)}
          >
            {t('play')}
          </Button>
          <Button icon="gear" onPress={() => setShowsSettings(true)}>
            {t('settings')}
          </Button>
          <CreditsButton />
          {leave && (
            <Button tone="wood" icon="back" onPress={leave}>
              {t('shelf')}
            </Button>
          )}
        </TitleMenu>
        {isChoosing && (
          <LevelChoice
            venue={venue}
            underWay={underWay ?? []}
            onClose={() => setChoosing(false)}
            onChoose={(level, mode) => {
              setChoosing(false);
              navigate([level, mode]);
            }}
          />
        )}
        {showsSettings && <TowersSettings onClose={() => setShowsSettings(false)} />}
        <div class="curtain" />
      </div>
    </>
  );
}
