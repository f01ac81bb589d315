import { KeySettings, SettingsDialog } from '../../ui/index.ts';
import { KEYMAP } from '../keys.ts';
import { useWords } from '../words.ts';

export function BoardSettings({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  return (
    <SettingsDialog hasStage={false} onClose={onClose}>
      <KeySettings keymap={KEYMAP} nameOf={t} />
    </SettingsDialog>
  );
}
