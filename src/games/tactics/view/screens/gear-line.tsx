import { Icon } from 'gridwright/ui';
import type { Rulebook } from '../../rules/rulebook.ts';
import type { Owned } from '../../rules/setup.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';

interface GearLineProps {
  readonly venue: Venue;
  readonly book: Rulebook;
  /** A weapon, or an item's name. */
  readonly thing: Owned | string;
}

/** A weapon or an item, with its figures. One that the pack has lost shows only its name. */
export function GearLine({ venue: { art, contents }, book, thing }: GearLineProps) {
  const { t, titleOf, aboutOf, rangeOf } = useWords(contents.lore);
  const about = aboutOf(typeof thing === 'string' ? thing : thing.name);
  if (typeof thing === 'string') {
    return (
      <span class="gear">
        <img src={art.addressOf(`icon-${thing}`, 'icon-item')} alt="" />
        <b>{titleOf('items', thing)}</b>
        {book.items.has(thing) && (
          <span> {t('heals', { amount: book.items.get(thing).heals })}</span>
        )}
        {about && <small class="about"> {about}</small>}
      </span>
    );
  }
  const weapon = book.weapons.has(thing.name) ? book.weapons.get(thing.name) : undefined;
  return (
    <span class="gear">
      <img src={weapon ? art.iconOf(weapon) : art.addressOf('icon-sword')} alt="" />
      <b>
        {titleOf('weapons', thing.name)}
        {thing.uses > 0 && <small> ×{thing.uses}</small>}
      </b>
      {weapon && (
        <>
          <span title={t('figure.power')}>
            <Icon name={weapon.heals ? 'up' : 'sword'} />
            <span class="unseen"> {t('figure.power')} </span>
            {weapon.power}
          </span>
          <span title={t('figure.range')}>
            <Icon name="range" />
            <span class="unseen"> {t('figure.range')} </span>
            {rangeOf(weapon)}
          </span>
        </>
      )}
      {about && <small class="about"> {about}</small>}
    </span>
  );
}
