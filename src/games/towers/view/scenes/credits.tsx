import { Button, CreditLines, Panel, Portrait } from 'gridwright/ui';
import type { Scenes } from '../../pack/read-scenes.ts';
import { useWords } from '../screens/words.ts';
import { SceneFrame } from './scene-frame.tsx';
import type { Troupe } from './troupe.ts';

interface CreditsProps {
  readonly scene: NonNullable<Scenes['credits']>;
  readonly troupe: Troupe;
  onClose(): void;
}

export function Credits({ scene, troupe, onClose }: CreditsProps) {
  const { t, nameOf, aboutOf } = useWords();
  return (
    <SceneFrame
      class="credits"
      label={t('scene.credits')}
      backdrop={troupe.backdropOf(scene)}
      onClose={onClose}
    >
      <div class="line-up">
        {[...troupe.portraits].map(([name, portrait]) => (
          <Portrait key={name} art={portrait} mood={scene.mood} />
        ))}
      </div>
      <Panel title={t('scene.credits')}>
        <CreditLines />
        <dl>
          {scene.entries.map((entry) => (
            <div key={entry}>
              <dt>{nameOf(entry)}</dt>
              <dd>{aboutOf(entry)}</dd>
            </div>
          ))}
        </dl>
        <Button icon="back" onPress={onClose}>
          {t('scene.back')}
        </Button>
      </Panel>
    </SceneFrame>
  );
}
