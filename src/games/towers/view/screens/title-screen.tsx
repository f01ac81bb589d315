import { listUnderWay } from 'gridwright/storage';
import {
  Button,
  continuePath,
  type GameProps,
  stepFocus,
  Thumbnail,
  useLifetime,
  useOpened,
} from 'gridwright/ui';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playBackdrop } from '../backdrop.ts';
import type { Venue } from '../venue.ts';
import { LevelChoice } from './level-choice.tsx';
import { TowersSettings } from './towers-settings.tsx';
import { useWords } from './words.ts';

interface TitleScreenProps extends Pick<GameProps, 'title' | 'navigate' | 'leave' | 'fail'> {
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
  const { host, levels, art, saveKey } = venue;
  const [showsSettings, setShowsSettings] = useState(false);
  const menu = useRef<HTMLElement>(null);
  const underWay = useOpened(() => listUnderWay(host.store, saveKey), fail, [venue]);
  const [latest] = (underWay ?? []).flatMap((play) =>
    levels.filter(({ id }) => id === play.level).map((level) => ({ play, level })),
  );

  useLifetime(
    (signal) => {
      venue.tune('title', true);
      playBackdrop(venue, signal);
    },
    [venue],
  );
  useLayoutEffect(() => {
    if (underWay && !isChoosing)
      menu.current
        ?.querySelector('button')
        ?.focus({ focusVisible: host.input.peek() === 'keyboard' });
  }, [underWay, isChoosing, host]);

  const crest = [art.towers.at(2), art.towers.at(-1)].filter((figure) => figure !== undefined);
  return (
    <div class="title-screen">
      <header class="logo">
        {crest.map(({ portrait }, side) => (
          <Thumbnail key={side} picture={portrait} />
        ))}
        <h1 style={{ '--letters': title.length }}>
          <span data-text={title}>{title}</span>
        </h1>
        <p class="ribbon">
          <span>{t('motto')}</span>
        </p>
      </header>
      {missing !== undefined && (
        <p class="note" role="alert">
          {t('noSuchLevel', { name: missing })}
        </p>
      )}
      <nav ref={menu} class="choices" onKeyDown={(event) => stepFocus(event, menu.current)}>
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
        <Button tone="wood" icon="back" onPress={leave}>
          {t('shelf')}
        </Button>
      </nav>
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
  );
}
