import { Button, Dialog, freshSeed, Picks } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { Terms } from '../../campaign/record.ts';
import type { Strength } from '../../rules/setup.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';
import { StrengthPicks } from './picks.tsx';

interface NewCampaignProps {
  readonly venue: Venue;
  /** A campaign is under way. */
  readonly replaces: boolean;
  onStart(terms: Terms): void;
  onClose(): void;
}

export function NewCampaign({ venue, replaces, onStart, onClose }: NewCampaignProps) {
  const { t } = useWords(venue.contents.lore);
  const [strength, setStrength] = useState<Strength>('normal');
  const [isClassic, setClassic] = useState(false);
  const styles = [
    { value: false, name: t('fallen.casual'), about: t('fallen.casual.about') },
    { value: true, name: t('fallen.classic'), about: t('fallen.classic.about') },
  ];
  return (
    <Dialog title={t('newCampaign')} class="new-campaign" onClose={onClose}>
      <StrengthPicks picked={strength} onPick={setStrength} explains />
      <Picks legend={t('fallen')} options={styles} picked={isClassic} onPick={setClassic} />
      {replaces && <p class="question warning">{t('replacesCampaign')}</p>}
      <div class="choices across">
        <Button
          tone={replaces ? 'red' : 'green'}
          icon="play"
          autofocus={!replaces}
          onPress={() => onStart({ strength, isClassic, seed: freshSeed() })}
        >
          {t('begin')}
        </Button>
      </div>
    </Dialog>
  );
}
