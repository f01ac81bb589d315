import { Button, bindingsOf, useHost, useKeyLabels } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { Engagement } from '../engagement.ts';
import { hintFor } from '../hints.ts';
import { KEYMAP } from '../keymap.ts';
import { useWords } from '../words.ts';

/** Only the first battle teaches, and only until it has been won. */
export function Hint({ engagement }: { engagement: Engagement }) {
  const { venue, play, commander } = engagement;
  const { shown } = engagement.playback;
  const { t, tipFor } = useWords(venue.contents.lore);
  const { input, settings } = useHost();
  const labelOf = useKeyLabels();
  const [isHidden, setHidden] = useState(false);
  const teaches =
    venue.look.hints &&
    play.level.id === venue.contents.levels[0].id &&
    venue.progress.best(play.level.id) === undefined;
  const watch = commander.watch.value;
  const isDue = !isHidden && engagement.isPlayers && !commander.menu.value;
  const hint =
    isDue && teaches
      ? hintFor(shown.value, commander.unit, watch === 'all' || watch.size > 0)
      : undefined;
  const keys = Object.entries(bindingsOf(KEYMAP, settings.value.keys)).map(([action, [code]]) => [
    action,
    labelOf(code),
  ]);
  const { round, units } = shown.value.state;
  const isFresh = round === 1 && !commander.unit && !units.some(({ hasActed }) => hasActed);
  const tip = isDue && isFresh ? tipFor(play.level) : undefined;
  const advice =
    tip ?? (hint && t(`hint.${hint}`, { input: input.value, ...Object.fromEntries(keys) }));

  return (
    <div class="advice" role="status">
      {advice && (
        <div key={advice} class="note hint">
          <p>{advice}</p>
          <Button tone="wood" icon="close" label={t('hideHints')} onPress={() => setHidden(true)} />
        </div>
      )}
    </div>
  );
}
