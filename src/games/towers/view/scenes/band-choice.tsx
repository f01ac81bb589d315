import { Icon, Portrait } from 'gridwright/ui';
import { useWords } from '../screens/words.ts';
import type { Troupe } from './troupe.ts';

/** The band side by side. Whoever is chosen steps into the light, in the scene's mood. */
export function BandChoice({ troupe, mood }: { troupe: Troupe; mood: string }) {
  const { t, nameOf, aboutOf } = useWords();
  if (troupe.portraits.size === 0) return null;
  return (
    <fieldset class="band-choice">
      <legend class="outlined">{t('scene.choose')}</legend>
      {[...troupe.portraits].map(([name, portrait]) => {
        const isChosen = name === troupe.singer.value;
        return (
          <button
            key={name}
            type="button"
            class="singer entry"
            aria-pressed={isChosen}
            onClick={() => troupe.choose(name)}
          >
            <Portrait art={portrait} mood={isChosen ? mood : undefined} />
            <span class="plate">
              <b>
                {isChosen && <Icon name="sound" />}
                {nameOf(name)}
              </b>
              <small> {aboutOf(name)}</small>
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
