import { Button, Dialog, Thumbnail } from 'gridwright/ui';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fullHealth } from '../../rules/appear.ts';
import type { Battle } from '../../rules/battle.ts';
import { powerOfStrikes } from '../../rules/spells.ts';
import type { Engagement } from '../engagement.ts';
import type { Novelty } from '../novelties.ts';
import { Figures } from './figures.tsx';
import { type Figure, figuresOfSpell, figuresOfTower, figuresOfUnit } from './figures-of.ts';
import { traitsOf } from './traits.ts';
import { useWords } from './words.ts';

/** A card that nobody has opened goes away after this many waves. */
const WAVES_ON_OFFER = 2;

interface CardsProps extends Engagement {
  readonly novelties: readonly Novelty[];
  /** What the level unlocks is shown at once, one card after another. */
  readonly opensAtOnce: boolean;
}

/** A tab for each thing that is new just now, and the card that explains it. */
export function Cards({ novelties, opensAtOnce, ...engagement }: CardsProps) {
  const { art, readout, overlay, venue } = engagement;
  const { t, nameOf } = useWords();
  const [read, setRead] = useState<readonly Novelty[]>([]);
  const [toRead, setToRead] = useState(() =>
    novelties.filter(({ sort }) => opensAtOnce && sort !== 'units'),
  );
  const { wave, isOver } = readout.value;
  const open = toRead.at(0);

  useLayoutEffect(() => {
    if (open) venue.sound('card');
    if (open) overlay.value = 'card';
    else if (overlay.value === 'card') overlay.value = undefined;
  }, [open]);

  const onOffer = novelties.filter(
    (novelty) =>
      !read.includes(novelty) && novelty.wave <= wave && wave < novelty.wave + WAVES_ON_OFFER,
  );
  const close = () => {
    setRead([...read, ...toRead.slice(0, 1)]);
    setToRead(toRead.slice(1));
  };
  if (open) return <Card key={open} {...engagement} novelty={open} onClose={close} />;
  return (
    <div class="card-tabs">
      {!isOver &&
        onOffer.map((novelty) => (
          <Button
            key={novelty}
            tone={novelty.sort === 'units' ? 'red' : 'blue'}
            label={`${t(`new.${novelty.sort}`)}: ${nameOf(novelty.name)}`}
            onPress={() => setToRead([novelty])}
          >
            <Thumbnail picture={art[novelty.sort][novelty.kind].portrait} />
            <span class="badge">{t('new')}</span>
          </Button>
        ))}
    </div>
  );
}

function Card({
  art,
  live: { battle },
  novelty,
  onClose,
}: Engagement & { novelty: Novelty; onClose(): void }) {
  const words = useWords();
  const { t, nameOf, aboutOf } = words;
  const { sort, name, kind } = novelty;
  const tower = sort === 'towers' ? battle.level.towers[kind] : undefined;
  const traits = sort === 'units' ? traitsOf(words, battle.level.units[kind]) : [];
  if (tower && tower.hits !== 'both') traits.push(t(`hits.${tower.hits}`));
  return (
    <Dialog title={t(`new.${sort}`)} class="card" onClose={onClose}>
      <div class={`emblem ${sort}`}>
        <Thumbnail picture={art[sort][kind].portrait} />
      </div>
      <div class="text">
        <h3>{nameOf(name)}</h3>
        <p>{aboutOf(name)}</p>
        <Figures of={figuresOf(battle, novelty)} form="table" />
        <small>{traits.join(' · ')}</small>
      </div>
      <Button tone="green" icon="check" onPress={onClose}>
        {t('new.close')}
      </Button>
    </Dialog>
  );
}

function figuresOf(battle: Battle, { sort, kind, wave }: Novelty): Figure[] {
  const { towers, spells } = battle.level;
  if (sort === 'towers')
    return [['cost', 'bag', towers[kind].cost], ...figuresOfTower(towers[kind])];
  if (sort === 'spells') return figuresOfSpell(spells[kind], powerOfStrikes(battle));
  return [
    ['health', 'heart', Math.ceil(fullHealth(battle, kind, wave))],
    ...figuresOfUnit(battle, kind, wave),
  ];
}
