import { Button } from '../../ui/index.ts';
import type { Review } from '../review.ts';
import type { Sitting } from '../sitting.ts';
import { useWords } from '../words.ts';

interface ToolsProps {
  readonly sitting: Sitting;
  onMenu(): void;
}

export function PlayTools({ sitting, onMenu }: ToolsProps) {
  const { t } = useWords();
  const { at, turns } = sitting.shown.value;
  return (
    <div class="tools">
      <Button
        icon="undo"
        label={t('undo')}
        disabled={!sitting.canUndo}
        onPress={() => sitting.undo()}
      />
      <Button
        icon="redo"
        label={t('redo')}
        disabled={at === turns.length}
        onPress={() => sitting.redo()}
      />
      <Button
        class="wide"
        tone="green"
        icon="bulb"
        disabled={!sitting.canPlay}
        onPress={() => sitting.askForHint()}
      >
        {t('hint')}
      </Button>
      <Button tone="wood" icon="menu" label={t('menu')} onPress={onMenu} />
    </div>
  );
}

export function ReplayTools({ sitting, onMenu }: ToolsProps) {
  const { t } = useWords();
  const isRunning = sitting.isRunning.value;
  const { at } = sitting.shown.value;
  return (
    <div class="tools">
      <Button
        icon="first"
        label={t('toStart')}
        disabled={at === 0}
        onPress={() => sitting.show(0)}
      />
      <Step sitting={sitting} by={-1} />
      <Button
        tone="green"
        icon={isRunning ? 'pause' : 'play'}
        label={t(isRunning ? 'pause' : 'resume')}
        onPress={() => sitting.run(!isRunning)}
      />
      <Step sitting={sitting} by={1} />
      <Button tone="wood" icon="menu" label={t('menu')} onPress={onMenu} />
    </div>
  );
}

export function ReviewTools({ sitting, review }: { sitting: Sitting; review: Review }) {
  const { t } = useWords();
  const jump = (step: 1 | -1) => {
    const mistake = review.mistakeFrom(sitting.shown.value.at, step);
    return (
      <Button
        tone="red"
        icon={step > 0 ? 'last' : 'first'}
        label={t(step > 0 ? 'nextMistake' : 'previousMistake')}
        disabled={mistake === undefined}
        onPress={() => sitting.show(mistake ?? 0)}
      />
    );
  };
  return (
    <div class="tools">
      {jump(-1)}
      <Step sitting={sitting} by={-1} />
      <Step sitting={sitting} by={1} />
      {jump(1)}
      <Button
        tone="wood"
        icon="close"
        label={t('closeReview')}
        onPress={() => sitting.closeReview()}
      />
    </div>
  );
}

function Step({ sitting, by }: { sitting: Sitting; by: 1 | -1 }) {
  const { t } = useWords();
  const { at, turns } = sitting.shown.value;
  return (
    <Button
      icon={by > 0 ? 'next' : 'back'}
      label={t(by > 0 ? 'nextMove' : 'previousMove')}
      disabled={at === (by > 0 ? turns.length : 0)}
      onPress={() => sitting.show(at + by)}
    />
  );
}
