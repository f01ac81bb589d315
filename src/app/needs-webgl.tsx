import type { ShelfEntry } from '../shelf/shelf.ts';
import { Button, Panel } from '../ui/index.ts';
import { useWords } from './words.ts';

let hasWebGL: boolean | undefined;

/** Whether this browser can draw a game, which is known before any of it is fetched. */
export function canDraw({ flat }: ShelfEntry): boolean {
  if (!flat) return true;
  if (hasWebGL === undefined) {
    const probe = document.createElement('canvas').getContext('webgl2');
    probe?.getExtension('WEBGL_lose_context')?.loseContext();
    hasWebGL = probe !== null;
  }
  return hasWebGL;
}

/** Stands in for a 3D view, and offers the same game in 2D. */
export function NeedsWebGL({ onFlat, onLeave }: { onFlat(): void; onLeave?(): void }) {
  const t = useWords();
  return (
    <div class="room problem-page of-webgl">
      <Panel title={t('noWebGL')}>
        <p role="alert">{t('noWebGL.about')}</p>
        <div class="choices across">
          <Button tone="green" icon="play" onPress={onFlat}>
            {t('noWebGL.flat')}
          </Button>
          {onLeave && (
            <Button tone="wood" icon="back" onPress={onLeave}>
              {t('shelf')}
            </Button>
          )}
        </div>
      </Panel>
    </div>
  );
}
