import { KeySettings, SettingsDialog, usePhrases } from 'gridwright/ui';
import type { Phrase } from '../../phrases.ts';
import { KEYMAP } from '../keymap.ts';

export function TacticsSettings({ onClose }: { onClose(): void }) {
  const { t } = usePhrases<Phrase>();
  return (
    <SettingsDialog onClose={onClose}>
      <KeySettings keymap={KEYMAP} nameOf={(action) => t(`key.${action}`)} />
    </SettingsDialog>
  );
}
