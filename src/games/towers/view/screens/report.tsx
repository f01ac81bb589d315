import { Chart, Dialog, Thumbnail } from 'gridwright/ui';
import type { Engagement } from '../engagement.ts';
import { Amount } from './amount.tsx';
import { HeatMap } from './heat-map.tsx';
import { useWords } from './words.ts';

const TOWERS_LISTED = 5;

/** How a battle went, up to the playhead: gold and lives, where enemies died, and the best towers. */
export function Report({ onClose, ...engagement }: Engagement & { onClose(): void }) {
  const { t } = useWords();
  return (
    <Dialog title={t('report')} class="report" onClose={onClose}>
      <Findings {...engagement} />
    </Dialog>
  );
}

function Findings(engagement: Engagement) {
  const { art, live } = engagement;
  const { t, nameOf } = useWords();
  const { level, state } = live.battle;
  const notes = engagement.notes.all.filter(({ tick }) => tick <= state.tick);
  const dividers = notes.flatMap(({ tick, note: { event } }) =>
    event.type === 'wave-started' ? [{ x: tick, label: String(event.wave) }] : [],
  );
  const deaths = notes.flatMap(({ note: { event } }) => (event.type === 'killed' ? [event] : []));
  const best = state.towers
    .filter(({ dealt }) => dealt > 0)
    .sort((a, b) => b.dealt - a.dealt)
    .slice(0, TOWERS_LISTED);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <section class="findings" tabIndex={0} aria-label={t('report')}>
      <div class="charts">
        {(['gold', 'lives'] as const).map((figure) => {
          const points = [
            { x: 0, y: level[figure] },
            ...notes.map(({ tick, note }) => ({ x: tick, y: note[figure] })),
            { x: state.tick, y: state[figure] },
          ];
          const summary = t('report.chart', {
            name: t(figure),
            first: level[figure],
            last: state[figure],
          });
          return (
            <Chart
              key={figure}
              class={figure}
              title={t('report.byWave', { name: t(figure) })}
              {...{ summary, points, dividers }}
            />
          );
        })}
      </div>
      <figure class="heat-map">
        <figcaption>{t('report.heat')}</figcaption>
        <HeatMap {...engagement} deaths={deaths} best={best} />
        <p class="scale">
          {t('report.few')}
          <span />
          {t('report.many')}
        </p>
      </figure>
      {best.length > 0 && (
        <div class="best-towers">
          <h3>{t('report.towers')}</h3>
          <ol>
            {best.map(({ id, kind, dealt, kills }, place) => (
              <li key={id}>
                <Thumbnail picture={art.towers[kind].portrait} />
                <span>
                  <b>
                    {place + 1}. {nameOf(level.towers[kind].name)}
                  </b>
                  <small>
                    {t('figure.damage')} <Amount of={Math.round(dealt)} />
                  </small>
                  <small>
                    {t('kills')} <Amount of={kills} />
                  </small>
                </span>
              </li>
            ))}
          </ol>
        </div>
      )}
    </section>
  );
}
