import type { Mixer } from 'gridwright/audio';
import type { Sounds } from 'gridwright/formats';
import { clamp, contains, widen } from 'gridwright/math';
import type { Camera } from 'gridwright/stage';
import type { Battle } from '../rules/battle.ts';
import type { Event } from '../rules/events.ts';
import { stagesDownFrom } from '../rules/stages.ts';

/** Plays an event's sounds from its side of the screen, and softly if it is out of sight. */
export function soundEvent(
  event: Event,
  battle: Battle,
  camera: Camera,
  mixer: Mixer,
  { effects }: Sounds,
): void {
  const names = namesOf(event, battle);
  if (names.length === 0) return;
  const { view } = camera;
  const isFaint = 'x' in event && !('harm' in event) && !contains(widen(view, 1), event.x, event.y);
  const pan = 'x' in event ? clamp((event.x - view.x) / view.width - 0.5, -0.7, 0.7) : 0;
  for (const choices of names) {
    const effect = choices.map((name) => effects.get(name)).find(Boolean);
    mixer.play(effect, { pan, volume: isFaint ? 0.35 : 1 });
  }
}

const PLAIN_SOUNDS: Partial<Record<Event['type'], readonly string[]>> = {
  built: ['build'],
  upgraded: ['upgrade'],
  sold: ['sell'],
  'sale-begun': ['open'],
  killed: ['kill', 'coin'],
  leaked: ['leak'],
  struck: ['siege'],
  rallied: ['rally'],
  clashed: ['clash'],
  'soldier-fell': ['fall'],
  shielded: ['shield'],
  healed: ['heal'],
  dazed: ['daze'],
  summoned: ['summon'],
  split: ['split'],
};
const SPELL_SOUNDS = { strike: 'strike', heal: 'heal', soldiers: 'militia' };

/** For each sound of an event, its names, of which the first that the pack has is played. */
function namesOf(event: Event, { level, schedule }: Battle): string[][] {
  const { towers, spells, units } = level;
  const hit = (names: string[]) => names.map((name) => `${name}-hit`);
  if ('tower' in event && event.type !== 'built' && event.type !== 'upgraded') {
    const kind = towers[event.tower];
    const names = [...stagesDownFrom(kind, towers).map(({ name }) => name), kind.shot];
    return [event.type === 'landed' ? hit(names) : names];
  }
  if ('spell' in event) {
    const { name, effect } = spells[event.spell];
    const names = [name, SPELL_SOUNDS[effect]];
    return [event.type === 'cast' ? names : hit(names)];
  }
  if (event.type === 'wave-started') {
    const { groups } = schedule.at(event.wave - 1);
    const hasBoss = units.some(
      ({ name, boss }) => boss && groups.some(({ unit }) => unit === name),
    );
    return [[hasBoss ? 'boss' : 'horn'], ...(event.bonus > 0 ? [['coin']] : [])];
  }
  return (PLAIN_SOUNDS[event.type] ?? []).map((name) => [name]);
}
