import { thingsOf } from 'gridwright/arcade';
import { type PanelProps, useGameWords } from 'gridwright/arcade-ui';
import { distance } from 'gridwright/math';
import type { game } from './rules.ts';
import type { Level, World } from './world.ts';

const READING = 110;

function hintOf({ hero }: World, { level }: { level: Level }) {
  return thingsOf(level, 'sign').find((sign) => distance(sign, hero) < READING)?.properties.hint;
}

/** A sign's words, at the top: at the foot, where `scene.say` puts them, they would hide the fox. */
export function Hint({ useWorld }: PanelProps<World, typeof game.controls, Level>) {
  const [t, hint] = [useGameWords(), useWorld(hintOf)];
  return (
    <div class="announcements" role="status">
      {hint && <p class="note speech">{t(`hint.${hint}`)}</p>}
    </div>
  );
}
