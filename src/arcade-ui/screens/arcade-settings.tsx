import { KeySettings, SettingsDialog } from '../../ui/index.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';

export function ArcadeSettings({ venue, onClose }: { venue: Venue; onClose(): void }) {
  const { t, nameOf } = useWords(venue);
  function nameOfAction(action: string): string {
    const [control, direction = 'press'] = action.split('.');
    return nameOf('key', control) + (direction === 'press' ? '' : `: ${t(direction)}`);
  }
  return (
    <SettingsDialog hasStage={false} onClose={onClose}>
      {venue.look.Settings && <venue.look.Settings />}
      <KeySettings keymap={venue.keymap} nameOf={nameOfAction} />
    </SettingsDialog>
  );
}
