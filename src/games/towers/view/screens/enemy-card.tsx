import { Button, Thumbnail } from 'gridwright/ui';
import { fullHealth } from '../../rules/appear.ts';
import type { Engagement } from '../engagement.ts';
import { Figures } from './figures.tsx';
import { figuresOfUnit } from './figures-of.ts';
import { traitsOf } from './traits.ts';
import { useWords } from './words.ts';

/** The enemy that the player has picked, for as long as it lives. */
export function EnemyCard({ art, live: { battle }, commander, readout }: Engagement) {
  const words = useWords();
  const { t, nameOf, aboutOf } = words;
  const { inspected } = readout.value;
  if (!inspected) return null;

  const { unit, wave, health, shield } = inspected;
  const kind = battle.level.units[unit];
  const full = Math.ceil(fullHealth(battle, unit, wave));
  return (
    <section class="note enemy-card" aria-label={nameOf(kind.name)}>
      <Thumbnail picture={art.units[unit].portrait} />
      <h2>{nameOf(kind.name)}</h2>
      <Button tone="wood" icon="close" label={t('closeCard')} onPress={() => commander.close()} />
      <p class="well filled" style={{ '--share': health / full }}>
        <span class="unseen">{t('figure.health')} </span>
        {t('outOf', { part: health, whole: full })}
      </p>
      <Figures of={figuresOfUnit(battle, unit, wave)} form="table" />
      <small>{traitsOf(words, { ...kind, shield }).join(' · ')}</small>
      <p class="advice-line">{aboutOf(kind.name)}</p>
    </section>
  );
}
