import { Button, Dialog, SavedElsewhere, ShareDialog, type Translate } from 'gridwright/ui';
import type { Phrase } from '../../phrases.ts';
import type { Engagement, Overlay } from '../engagement.ts';
import { variantName } from '../variant.ts';
import { NextWavesDialog } from './next-waves.tsx';
import { TowersSettings } from './towers-settings.tsx';
import { useWords } from './words.ts';

interface OverlaysProps extends Engagement {
  readonly title: string;
  onRestart(): void;
  /** Opens the battle again as it is saved. */
  onReload(): void;
  onLevels(): void;
}

export function standingInWords(t: Translate<Phrase>, { live, readout }: Engagement): string {
  const { wave, gold, lives } = readout.value;
  const { level, state } = live.battle;
  return t(state.endless ? 'standing.endless' : 'standing', {
    wave,
    waves: level.waves.length,
    gold,
    lives,
  });
}

/** The dialogs that hold a battle still. */
export function Overlays({ title, onRestart, onReload, onLevels, ...engagement }: OverlaysProps) {
  const { overlay, live } = engagement;
  const { t, modeOf } = useWords();
  const show = (next?: Overlay) => () => {
    overlay.value = next;
  };
  const standing = standingInWords(t, engagement);

  switch (overlay.value) {
    case undefined:
    case 'ending':
    case 'card':
      return null;
    case 'waves':
      return <NextWavesDialog {...engagement} />;
    case 'share':
      return <ShareDialog play={live.play} onClose={show('menu')} />;
    case 'settings':
      return <TowersSettings onClose={show('menu')} />;
    case 'restart':
      return (
        <Dialog key="restart" title={t('restart')} onClose={show('menu')}>
          <p class="question">{t('restart.warning')}</p>
          <div class="choices">
            <Button icon="back" onPress={show('menu')}>
              {t('restart.cancel')}
            </Button>
            <Button tone="red" icon="retry" onPress={onRestart}>
              {t('restart')}
            </Button>
          </div>
        </Dialog>
      );
    case 'elsewhere':
      return <SavedElsewhere onReload={onReload} onQuit={onLevels} />;
    case 'under-way':
    case 'menu':
      return (
        <Dialog key="menu" title={title} class="battle-menu" onClose={show()}>
          <p class="question">
            {overlay.value === 'under-way' ? `${t('welcomeBack')} ${standing}` : standing}
          </p>
          {!live.battle.level.endless && (
            <p class="variant">{modeOf(variantName(live.play.match.setup))}</p>
          )}
          <div class="choices">
            <Button tone="green" icon="play" onPress={show()}>
              {t('continue')}
            </Button>
            <Button icon="gear" onPress={show('settings')}>
              {t('settings')}
            </Button>
            <Button icon="share" onPress={show('share')}>
              {t('share')}
            </Button>
            <Button tone="red" icon="retry" onPress={show('restart')}>
              {t('restart')}
            </Button>
            <Button tone="wood" icon="map" onPress={onLevels}>
              {t('levels')}
            </Button>
          </div>
        </Dialog>
      );
  }
}
