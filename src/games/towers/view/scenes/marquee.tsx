import { listUnderWay } from 'gridwright/storage';
import {
  Button,
  CreditsButton,
  continuePath,
  Icon,
  Illustration,
  stepFocus,
  useLifetime,
  useOpened,
} from 'gridwright/ui';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../pack/read-scenes.ts';
import { playBackdrop } from '../backdrop.ts';
import { LevelChoice } from '../screens/level-choice.tsx';
import type { TitleScreenProps } from '../screens/title-screen.tsx';
import { TowersSettings } from '../screens/towers-settings.tsx';
import { useWords } from '../screens/words.ts';
import { BandChoice } from './band-choice.tsx';
import { Credits } from './credits.tsx';
import './marquee.css';

/** A pack's own title: its name in lights, its band, and the menu. */
export function Marquee({ scene, ...props }: TitleScreenProps & { readonly scene: Scene }) {
  const { venue, title, missing, isChoosing, setChoosing, navigate, leave, fail } = props;
  const { host, levels, look, troupe, saveKey } = venue;
  const { t } = useWords();
  const [shown, setShown] = useState<'credits' | 'settings'>();
  const credits = shown === 'credits' ? look.scenes.credits : undefined;
  const underWay = useOpened(() => listUnderWay(host.store, saveKey), fail, [venue]);
  const latest = underWay?.find((play) => levels.some(({ id }) => id === play.level));
  const only = levels.length === 1 ? levels[0] : undefined;
  const best = only?.data.endless && venue.progress.best(only.id);
  const backdrop = troupe.backdropOf(scene) ?? venue.decor.backdrop;
  const { logo } = venue.decor;

  const music = (credits ?? scene).music ?? 'title';
  useLifetime(() => venue.playMusic(music), [venue, music]);
  useLifetime((signal) => backdrop ?? playBackdrop(venue, signal), [venue]);

  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const first = underWay && screen.current?.querySelector<HTMLElement>('nav button');
    first?.focus({ focusVisible: host.input.peek() === 'keyboard' });
  }, [underWay, host]);

  return (
    <>
      <section
        ref={screen}
        class="marquee"
        aria-label={title}
        onKeyDown={(event) => stepFocus(event, screen.current)}
      >
        {backdrop && <Illustration class="scenery" art={backdrop} />}
        <header>
          {logo && <Illustration class="own-logo" art={logo} />}
          <h1 class={logo ? 'unseen' : 'lettering'} style={{ '--letters': title.length }}>
            {title}
          </h1>
          <p class="outlined">
            {t('motto')}{' '}
            {best ? (
              <span class="best">
                <Icon name="star" />
                {t('scene.bestWave', { wave: best })}
              </span>
            ) : null}
          </p>
          {missing !== undefined && (
            <div class="note" role="alert">
              {t('noSuchLevel', { name: missing })}
            </div>
          )}
        </header>
        <BandChoice troupe={troupe} mood={scene.mood} />
        <nav class="choices across">
          {latest && (
            <Button
              class="large"
              tone="green"
              icon="play"
              onPress={() => navigate(continuePath(latest))}
            >
              {t('continue')}
            </Button>
          )}
          <Button
            class={latest ? '' : 'large'}
            tone="red"
            icon="play"
            onPress={() => (only ? navigate([only.id]) : setChoosing(true))}
          >
            {t('scene.start')}
          </Button>
          {look.scenes.credits ? (
            <Button icon="book" onPress={() => setShown('credits')}>
              {t('scene.credits')}
            </Button>
          ) : (
            <CreditsButton />
          )}
          <Button icon="gear" onPress={() => setShown('settings')}>
            {t('settings')}
          </Button>
          {leave && (
            <Button tone="wood" icon="back" onPress={leave}>
              {t('scene.quit')}
            </Button>
          )}
        </nav>
        <div class="curtain" />
      </section>
      {isChoosing && !only && (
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
      {credits && <Credits scene={credits} troupe={troupe} onClose={() => setShown(undefined)} />}
      {shown === 'settings' && <TowersSettings onClose={() => setShown(undefined)} />}
    </>
  );
}
