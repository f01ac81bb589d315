import { bindingsOf, useKeyLabels } from '../../ui/index.ts';
import { dragsStick } from '../bindings.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';

interface InstructionsProps {
  readonly venue: Venue;
  readonly level: string;
  readonly mode: string;
  readonly isBrief: boolean;
}

/** How to play, with the keys in force. In a game that is under way it is `isBrief`, to hide nothing. */
export function Instructions({ venue, level, mode, isBrief }: InstructionsProps) {
  const { t, nameOf } = useWords(venue);
  const labelOf = useKeyLabels();
  const { host, keymap, bound, look } = venue;
  const input = host.input.value;
  const bindings = bindingsOf(keymap, host.settings.value.keys);
  const keyed = bound.filter(({ keys }) => input !== 'touch' && Object.keys(keys).length > 0);
  // A game whose panel shows how to go on, as a story's does, has an empty `begin`.
  const call = look.words.en.begin === '' ? '' : t('begin', { input });

  return (
    <div class="instructions" role="status">
      {!isBrief && (
        <div class="note">
          <p>{t('how', { input, level, mode })}</p>
          {keyed.map(({ name, keys }) => (
            <p key={name} class="keys">
              {Object.keys(keys).map((direction) => (
                <kbd key={direction}>{labelOf(bindings[`${name}.${direction}`][0])}</kbd>
              ))}{' '}
              {nameOf('key', name, mode)}
            </p>
          ))}
          {input !== 'touch' && dragsStick(bound) && <p class="keys">{t('orDrag')}</p>}
          {input === 'touch' && look.size.width > 1.3 * look.size.height && (
            <p class="turn-screen">{t('turnScreen')}</p>
          )}
        </div>
      )}
      {call && <p class="outlined">{call}</p>}
    </div>
  );
}
