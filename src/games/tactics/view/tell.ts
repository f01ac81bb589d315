import type { Event, Who } from '../rules/events.ts';
import { PLAYER, SIDES } from '../rules/level.ts';
import type { Words } from './words.ts';

/** What came of one command, in sentences: for the history, and for a screen reader. */
export function tell(words: Words, events: readonly Event[]): string {
  // A walk to an attack is part of the attack.
  const told = events.length > 1 ? events.filter(({ type }) => type !== 'walked') : events;
  return told.flatMap((event) => sentenceOf(words, event) ?? []).join(' ');
}

function sentenceOf({ t, titleOf, turnOf }: Words, event: Event): string | undefined {
  const nameOf = ({ type, side }: Who) =>
    side === PLAYER
      ? titleOf('units', type)
      : t('told.foe', { name: titleOf('units', type), side: SIDES[side] });
  const name = 'unit' in event ? nameOf(event.unit) : '';
  switch (event.type) {
    case 'walked':
      return t('told.walked', { name, ...event.path.at(-1) });
    case 'struck': {
      const target = event.target ? nameOf(event.target) : t('told.wall');
      return t(`told.${event.result}`, { name, target, damage: event.damage });
    }
    case 'healed':
      return event.by
        ? t('told.healedBy', { name: nameOf(event.by), target: name, amount: event.amount })
        : t('told.healed', { name, amount: event.amount });
    case 'harmed':
      return t('told.harmed', { name, amount: event.amount });
    case 'skill-used':
      return t('told.skill-used', { name, skill: titleOf('skills', event.skill) });
    case 'worn-out':
      return t('told.worn-out', { weapon: titleOf('weapons', event.weapon) });
    case 'levelled':
      return t('told.levelled', { name, level: event.to });
    case 'turn-began':
      return t('told.turn-began', { turn: turnOf(event.side) });
    case 'learnt':
      return undefined;
    default:
      return t(`told.${event.type}`, { name });
  }
}
