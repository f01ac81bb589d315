import { Dialog, Thumbnail } from 'gridwright/ui';
import { fullHealth } from '../../rules/appear.ts';
import { comingWaves } from '../coming-waves.ts';
import type { Engagement } from '../engagement.ts';
import { Amount } from './amount.tsx';
import { traitsOf } from './traits.ts';
import { useWords } from './words.ts';

const MOST_KINDS_IN_BAR = 3;
const WAVES_LISTED = 5;

/** The countdown and who comes next, as a button that lists the waves after that too. */
export function NextWave({ art, live, readout, overlay }: Engagement) {
  const { t, nameOf } = useWords();
  const { secondsLeft } = readout.value;
  const [next] = comingWaves(live.battle, 1);
  if (!next) return null;
  return (
    <button
      type="button"
      class="plank"
      title={t('nextWaves')}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        overlay.value = 'waves';
      }}
    >
      <span class="well coming">
        <span class="unseen">{t('nextWave')} </span>
        {secondsLeft > 0 && <span class="countdown">{t('seconds', { seconds: secondsLeft })}</span>}
        {next.units.slice(0, MOST_KINDS_IN_BAR).map(({ unit, count }) => (
          <span key={unit} class="group">
            <Thumbnail picture={art.units[unit].portrait} />
            <span class="unseen"> {nameOf(live.battle.level.units[unit].name)} </span>
            <Amount of={count} />
          </span>
        ))}
        {next.units.length > MOST_KINDS_IN_BAR && '…'}
      </span>
    </button>
  );
}

export function NextWavesDialog({ art, live: { battle }, overlay }: Engagement) {
  const words = useWords();
  const { t, nameOf } = words;
  const close = () => {
    overlay.value = undefined;
  };
  return (
    <Dialog title={t('nextWaves')} class="next-waves" onClose={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it. */}
      <ol tabIndex={0} aria-label={t('nextWaves')}>
        {comingWaves(battle, WAVES_LISTED).map(({ number, units }) => (
          <li key={number}>
            <h3>{t('waveNumber', { wave: number })}</h3>
            <ul>
              {units.map(({ unit, count }) => (
                <li key={unit}>
                  <Thumbnail picture={art.units[unit].portrait} />
                  <span>
                    <b>
                      <Amount of={count} /> × {nameOf(battle.level.units[unit].name)}
                    </b>
                    <small>
                      {[
                        t('healthOf', { health: Math.ceil(fullHealth(battle, unit, number - 1)) }),
                        ...traitsOf(words, battle.level.units[unit]),
                      ].join(' · ')}
                    </small>
                  </span>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
