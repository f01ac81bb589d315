import { KeySettings, SettingsDialog, useMessages } from 'gridwright/ui';
import { KEYMAP } from '../keymap.ts';
import { MESSAGES } from '../messages/index.ts';

export function TacticsSettings({ onClose }: { onClose(): void }) {
  const t = useMessages(MESSAGES);
  return (
    <SettingsDialog onClose={onClose}>
      <KeySettings keymap={KEYMAP} nameOf={(action) => t(`key.${action}`)} />
    </SettingsDialog>
  );
}
