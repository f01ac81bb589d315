import { type PanelProps, useGameWords } from 'gridwright/arcade-ui';
import { Button, Dialog, downloadText } from 'gridwright/ui';
import { bonusFor, DONE, type game, isRecorded, type World } from './rules.ts';
import { LANES, type Song, writeSong } from './song.ts';
import './view.css';

const VERDICT_SECONDS = 0.7;

/** The lanes for a finger or the mouse, the last verdict, and the end of a recording. */
export function Panel({ useWorld, order, keyOf }: PanelProps<World, typeof game.controls, Song>) {
  const t = useGameWords();
  const { last, streak, recording } = useWorld((world, { level, time }) => ({
    last: time - world.last.time < VERDICT_SECONDS && world.last,
    streak: world.streak,
    recording: isRecorded(level) &&
      time > level.seconds &&
      !world.isDone && { name: `${level.tune}.csv`, text: writeSong(world.taps) },
  }));
  return (
    <div class="lanes">
      {order &&
        LANES.map((key, lane) => (
          <div key={key} class="lane" onPointerDown={() => order('pad', lane)}>
            <span class="outlined" aria-hidden="true">
              {keyOf(key)}
            </span>
          </div>
        ))}
      {last && (
        <p key={last.time} class={`judgement outlined ${last.verdict}`} aria-hidden="true">
          {t(last.verdict)}{' '}
          {streak > 4 && (
            <small>
              {streak} · ×{bonusFor(streak)}
            </small>
          )}
        </p>
      )}
      {recording && order && (
        <Dialog title={t('recorded')} class="recording">
          <p>{t('keep', { file: recording.name })}</p>
          <div class="choices">
            <Button
              tone="green"
              icon="save"
              onPress={() => downloadText(recording.name, recording.text, 'text/csv')}
            >
              {t('save')}
            </Button>
            <Button icon="check" onPress={() => order('pad', DONE)}>
              {t('done')}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
