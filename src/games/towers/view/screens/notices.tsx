import { Button, bindingsOf, useHost, useKeyLabels } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { Engagement } from '../engagement.ts';
import { KEYMAP } from '../keymap.ts';
import { useWords } from './words.ts';

/** What comes and goes over a battle: the wave's banner, the pause, a hint, and undoing a sale. */
export function Notices({ live, commander, readout, banner }: Engagement) {
  const { t } = useWords();
  const { input, settings } = useHost();
  const labelOf = useKeyLabels();
  const [hidesHints, setHidesHints] = useState(false);
  const { hint, undoableRefund, outcome, lives } = readout.value;
  const [livesAtFirst] = useState(lives);
  const announced = banner.value;
  const keys = bindingsOf(KEYMAP, settings.value.keys);
  const hintValues = {
    input: input.value,
    select: labelOf(keys.select[0]),
    call: labelOf(keys.call[0]),
  };
  if (outcome !== 'open') return null;

  const isLast = announced?.wave === live.play.level.data.waves.length;
  return (
    <>
      {lives < livesAtFirst && <div key={lives} class="wound" />}
      <div class="announcements" role="status">
        {live.isPaused.value && <p class="paused plank outlined">{t('paused')}</p>}
        {announced && (
          <div key={announced.wave} class="banner">
            <p class="ribbon">
              <span>{isLast ? t('lastWave') : t('waveNumber', { wave: announced.wave })}</span>
            </p>
            {announced.bonus > 0 && (
              <p class="bonus outlined">{t('bonus', { gold: announced.bonus })}</p>
            )}
          </div>
        )}
      </div>
      <div class="advice" role="status">
        {undoableRefund !== undefined && (
          <div class="note">
            <p>{t('sold', { gold: undoableRefund })}</p>
            <Button icon="retry" onPress={() => commander.undoSale()}>
              {t('undo')}
              {input.value === 'keyboard' && ` (${labelOf(keys.undo[0])})`}
            </Button>
          </div>
        )}
        {undoableRefund === undefined && hint && !hidesHints && !commander.selected.value && (
          <div key={hint} class="note hint">
            <p>{t(`hint.${hint}`, hintValues)}</p>
            <Button
              tone="wood"
              icon="close"
              label={t('hideHints')}
              onPress={() => setHidesHints(true)}
            />
          </div>
        )}
      </div>
    </>
  );
}
