import type { Mixer, Sounds } from 'gridwright/audio';
import { clamp, contains, widen } from 'gridwright/math';
import type { Camera } from 'gridwright/stage';
import type { Event } from '../rules/events.ts';
import type { Level } from '../rules/level.ts';

/** Plays an event's sounds from its side of the screen, and softly if it is out of sight. */
export function soundEvent(
  event: Event,
  level: Level,
  camera: Camera,
  mixer: Mixer,
  { effects }: Sounds,
): void {
  const names = namesOf(event, level);
  if (names.length === 0) return;
  const { view } = camera;
  const isFaint =
    'x' in event && event.type !== 'leaked' && !contains(widen(view, 1), event.x, event.y);
  const pan = 'x' in event ? clamp((event.x - view.x) / view.width - 0.5, -0.7, 0.7) : 0;
  for (const name of names) mixer.play(effects.get(name), { pan, volume: isFaint ? 0.35 : 1 });
}

function namesOf(event: Event, { towers }: Level): string[] {
  switch (event.type) {
    case 'built':
      return ['build'];
    case 'upgraded':
      return ['upgrade'];
    case 'sold':
      return ['sell'];
    case 'fired':
    case 'pulsed':
      return [towers[event.tower].shot];
    case 'landed':
      return [`${towers[event.tower].shot}-hit`];
    case 'killed':
      return ['kill', 'coin'];
    case 'leaked':
      return ['leak'];
    case 'wave-started':
      return event.bonus > 0 ? ['horn', 'coin'] : ['horn'];
    case 'hit':
      return [];
  }
}
