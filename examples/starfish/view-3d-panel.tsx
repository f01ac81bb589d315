import { useGameWords } from 'gridwright/arcade-ui';
import type { CameraRig } from 'gridwright/stage3d';
import { Button, useHost } from 'gridwright/ui';
import './view-3d.css';

/** The button that frees the camera, and then says how to move it. */
export const cameraPanel = ({ isFree }: CameraRig) =>
  function CameraPanel() {
    const t = useGameWords();
    const input = useHost().input.value;
    return (
      <div class="camera-corner">
        <div role="status">{isFree.value && <p class="note">{t('camera.how', { input })}</p>}</div>
        <Button
          tone={isFree.value ? 'green' : 'wood'}
          icon="eye"
          label={t('camera')}
          isPressed={isFree.value}
          onPress={() => (isFree.value = !isFree.value)}
        />
      </div>
    );
  };
