import { Button, bindingsOf, useHost, useKeyLabels } from 'gridwright/ui';
import { useRef, useState } from 'preact/hooks';
import { waveCount } from '../../rules/schedule.ts';
import type { Engagement } from '../engagement.ts';
import { KEYMAP } from '../keymap.ts';
import { useWords } from './words.ts';

/** What comes and goes over a battle: the wave's banner, the pause, a hint, and undoing a sale. */
export function Notices({ venue, live, commander, readout, banner }: Engagement) {
  const { t, tipFor } = useWords();
  const { input, settings } = useHost();
  const labelOf = useKeyLabels();
  const [hidesHints, setHidesHints] = useState(false);
  const { hint, undoableRefund, outcome, lives, wave } = readout.value;
  // A jump in time changes the lives too, but pauses, and wounds nobody.
  const wounds = useRef({ lives, count: 0 });
  const isWounded = lives < wounds.current.lives && !live.isPaused.value;
  wounds.current = { lives, count: wounds.current.count + Number(isWounded) };
  const announced = banner.value;
  const keys = bindingsOf(KEYMAP, settings.value.keys);
  const hintValues = {
    input: input.value,
    select: labelOf(keys.select[0]),
    call: labelOf(keys.call[0]),
  };
  if (outcome !== 'open') return null;

  const isLast = announced?.wave === waveCount(live.battle.level, live.battle.state);
  const isBehind = live.rewinder.isBehindShown.value;
  const tool = commander.tool.value;
  // A mouse has the ghost under it, and soon needs no words.
  const explainsTool =
    input.value !== 'mouse' || tool?.type !== 'build' || live.battle.state.towers.length < 2;
  const offersUndo = undoableRefund !== undefined && !tool;
  const tip = wave === 0 ? tipFor(live.play.level) : undefined;
  const advice = tip ?? (hint && venue.look.hints && t(`hint.${hint}`, hintValues));
  const isQuiet = !offersUndo && !isBehind && !commander.selected.value;
  return (
    <>
      {wounds.current.count > 0 && <div key={wounds.current.count} class="wound" />}
      <div class="announcements" role="status">
        {live.isPaused.value && <p class="paused plank outlined">{t('paused')}</p>}
        {announced && (
          <div key={announced.wave} class="banner">
            <p class="ribbon">
              <span>{isLast ? t('lastWave') : t('waveNumber', { wave: announced.wave })}</span>
            </p>
            {announced.bonus > 0 && (
              <p class="bonus outlined">{t('callBonus', { gold: announced.bonus })}</p>
            )}
          </div>
        )}
      </div>
      <div class="advice" role="status">
        {offersUndo && (
          <div class="note">
            <p>
              {t(live.battle.state.towers.some(({ sale }) => sale > 0) ? 'sellingFor' : 'soldFor', {
                gold: undoableRefund,
              })}
            </p>
            <Button icon="retry" onPress={() => commander.undo()}>
              {t('undo')}
              {input.value === 'keyboard' && ` (${labelOf(keys.undo[0])})`}
            </Button>
          </div>
        )}
        {isQuiet && tool && explainsTool && (
          <div key={tool.type} class="note hint tool-hint">
            <p>
              {t(`use.${tool.type}`, {
                input: input.value,
                aimed: String(commander.aimed.value !== undefined),
                select: hintValues.select,
              })}
            </p>
            <Button
              tone="wood"
              icon="close"
              label={t('use.cancel')}
              onPress={() => commander.close()}
            />
          </div>
        )}
        {isQuiet && !tool && advice && !hidesHints && (
          <div key={advice} class="note hint">
            <p>{advice}</p>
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
