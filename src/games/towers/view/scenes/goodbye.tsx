import { Button, Portrait, useLifetime } from 'gridwright/ui';
import type { Scenes } from '../../pack/read-scenes.ts';
import { useWords } from '../screens/words.ts';
import type { Venue } from '../venue.ts';
import { SceneFrame } from './scene-frame.tsx';

interface GoodbyeProps {
  readonly venue: Venue;
  readonly scene: NonNullable<Scenes['goodbye']>;
  onDone(): void;
}

/** The band takes its leave. It ends by itself, or sooner if the player wishes. */
export function Goodbye({ venue: { troupe, jukebox }, scene, onDone }: GoodbyeProps) {
  const { t } = useWords();
  useLifetime(
    (signal) => {
      jukebox.playTune(scene.music);
      const timer = setTimeout(onDone, scene.seconds * 1000);
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [scene],
  );

  return (
    <SceneFrame
      class="goodbye"
      label={t('says.goodbye')}
      backdrop={troupe.backdropOf(scene)}
      onClose={onDone}
    >
      <h2 class="lettering">{t('says.goodbye')}</h2>
      <div class="line-up">
        {[...troupe.portraits].map(([name, portrait]) => (
          <Portrait key={name} art={portrait} mood={scene.mood} />
        ))}
      </div>
      <Button tone="wood" icon="next" onPress={onDone}>
        {t('scene.skip')}
      </Button>
    </SceneFrame>
  );
}
