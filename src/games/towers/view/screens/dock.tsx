import { Button, Timeline } from 'gridwright/ui';
import type { Engagement } from '../engagement.ts';
import { Minimap } from './minimap.tsx';
import { Toolbar } from './toolbar.tsx';
import { useWords } from './words.ts';

/** The foot of the screen: the tools, the timeline and the minimap. */
export function Dock(engagement: Engagement) {
  const { live, commander, notes, readout, showsMinimap, showsTimeline } = engagement;
  const { t } = useWords();
  const { takesOrders, rewinder } = live;
  // A small screen has the timeline only while it is of use.
  const isWanted =
    showsTimeline.value || !takesOrders || rewinder.isBehindShown.value || readout.value.isOver;
  return (
    <div class={`dock ${isWanted ? 'with-timeline' : ''}`}>
      {takesOrders && <Toolbar {...engagement} />}
      <Timeline rewinder={rewinder} marks={notes.marks.value} isReplay={!takesOrders}>
        {takesOrders && (
          <Button
            tone="wood"
            icon="undo"
            label={t('key.undo')}
            disabled={!readout.value.canUndo}
            onPress={() => commander.undo()}
          />
        )}
      </Timeline>
      <Button
        class="shows-minimap"
        tone="wood"
        icon="map"
        label={t('minimap')}
        isPressed={showsMinimap.value}
        onPress={() => {
          showsMinimap.value = !showsMinimap.value;
        }}
      />
      {showsMinimap.value && <Minimap {...engagement} />}
    </div>
  );
}
