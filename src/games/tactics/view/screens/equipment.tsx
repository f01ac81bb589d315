import { Dialog, Icon } from 'gridwright/ui';
import { type Enlisted, type Gear, type Holder, hand } from '../../campaign/company.ts';
import { canWield } from '../../campaign/wielding.ts';
import type { Level } from '../../rules/level.ts';
import { rulebookOf } from '../../rules/rulebook.ts';
import { useWords } from '../words.ts';
import { GearLine } from './gear-line.tsx';
import type { CampaignProps } from './story-screen.tsx';

interface EquipmentProps extends CampaignProps {
  readonly member: Enlisted;
  readonly level: Level;
  onClose(): void;
}

/** What a member carries beside what is in the cart. A click moves a thing across. */
export function Equipment({ venue, campaign, act, member, level, onClose }: EquipmentProps) {
  const book = rulebookOf(level);
  const { t, titleOf } = useWords(venue.contents.lore);
  const { company } = campaign;
  const name = titleOf('units', member.unit);

  const column = (heading: string, gear: Gear, from: Holder, to: Holder) => (
    <section>
      <h3>{heading}</h3>
      {gear.weapons.length + gear.items.length === 0 && <p class="menu-note">{t('nothing')}</p>}
      {(['weapons', 'items'] as const).flatMap((list) =>
        gear[list].map((thing, index) => {
          const suits =
            to === 'cart' || typeof thing === 'string' || canWield(level, member.unit, thing.name);
          const handed = suits ? hand(company, list, from, index, to) : company;
          return (
            <button
              key={`${list} ${index}`}
              type="button"
              class="pick"
              aria-disabled={handed === company}
              onClick={() => act(() => campaign.prepare({ company: handed }))}
            >
              <span class="unseen">{t(to === 'cart' ? 'putAway' : 'take')} </span>
              <GearLine {...{ venue, book, thing }} />
              {suits ? (
                <Icon name={to === 'cart' ? 'next' : 'back'} />
              ) : (
                <small>{t('cannotWield')}</small>
              )}
            </button>
          );
        }),
      )}
    </section>
  );

  return (
    <Dialog title={t('equip', { name })} class="equipment" onClose={onClose}>
      {column(name, member, member.key, 'cart')}
      {column(t('cart'), company.cart, 'cart', member.key)}
    </Dialog>
  );
}
