import { KeySettings, SettingsDialog } from 'gridwright/ui';
import { KEYMAP } from '../keymap.ts';
import { OwnMusic } from '../scenes/own-music.tsx';
import { useWords } from './words.ts';

export function TowersSettings({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  return (
    <SettingsDialog general={<OwnMusic />} onClose={onClose}>
      <KeySettings keymap={KEYMAP} nameOf={(action) => t(`key.${action}`)} />
    </SettingsDialog>
  );
}
