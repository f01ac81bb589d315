import type { ComponentChildren } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { useHost, useMessages } from '../page/host.ts';
import { SavesContext } from '../page/hosted.tsx';
import { useLifetime } from '../use-lifetime.ts';
import { LANGUAGES } from '../words/language.ts';

interface SettingsDialogProps {
  /** The game's own settings, such as its keys. */
  readonly children?: ComponentChildren;
  /** Those of them that belong under the volumes and switches. */
  readonly general?: ComponentChildren;
  /** Without a stage, its settings are left out. */
  readonly hasStage?: boolean;
  onClose(): void;
}

/** The settings that all games have, and a game's own as its children. */
export function SettingsDialog({
  children,
  general,
  hasStage = true,
  onClose,
}: SettingsDialogProps) {
  const t = useMessages(MESSAGES);
  const saves = useContext(SavesContext);
  const isBack = useRef(false);
  if (saves?.isOpen) isBack.current = true;
  const dialog = (
    <Dialog title={t('settings')} class="settings" onClose={onClose}>
      <section class="general-settings">
        <Volume of="music" />
        <Volume of="effects" />
        <LanguageChoice />
        <FullScreen />
        {hasStage && <SettingSwitch of="edgeScrolling" />}
        {hasStage && <SettingSwitch of="frameTimes" />}
        {general}
        {saves && (
          <Button
            class="to-saves"
            tone="wood"
            icon="save"
            autofocus={isBack.current}
            onPress={saves.open}
          >
            {t('saves')}
          </Button>
        )}
      </section>
      {children}
    </Dialog>
  );
  return <>{!saves?.isOpen && dialog}</>;
}

function Volume({ of }: { of: 'music' | 'effects' }) {
  const t = useMessages(MESSAGES);
  const { settings, changeSettings } = useHost();
  const mute = `${of}Muted` as const;
  const { [of]: volume, [mute]: isMuted } = settings.value;
  return (
    <div class="setting">
      <label>
        <span>{t(of)}</span>
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={volume}
          style={{ '--filled': isMuted ? 0 : volume }}
          onInput={({ currentTarget }) =>
            changeSettings({ [of]: currentTarget.valueAsNumber, [mute]: false })
          }
        />
      </label>
      <Button
        tone={isMuted ? 'red' : 'blue'}
        icon={isMuted ? 'muted' : 'sound'}
        label={t(isMuted ? 'unmute' : 'mute', { what: t(of) })}
        onPress={() => changeSettings({ [mute]: !isMuted })}
      />
    </div>
  );
}

function LanguageChoice() {
  const t = useMessages(MESSAGES);
  const { settings, changeSettings } = useHost();
  return (
    <label class="setting">
      <span>{t('language')}</span>
      <select
        value={settings.value.language}
        onChange={({ currentTarget }) => changeSettings({ language: currentTarget.value })}
      >
        <option value="auto">{t('browserLanguage')}</option>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function FullScreen() {
  const t = useMessages(MESSAGES);
  const [isOn, setOn] = useState(Boolean(document.fullscreenElement));
  useLifetime((signal) => {
    const onChange = () => setOn(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', onChange, { signal });
  }, []);
  if (!document.fullscreenEnabled) return null;

  const toggle = () =>
    isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // If the browser says no, the switch stays as it is, and that says enough.
  return <Switch label={t('fullScreen')} isOn={isOn} onToggle={() => toggle().catch(() => {})} />;
}

function SettingSwitch({ of }: { of: 'edgeScrolling' | 'frameTimes' }) {
  const { settings, changeSettings } = useHost();
  const isOn = settings.value[of];
  const label = useMessages(MESSAGES)(of);
  return <Switch label={label} isOn={isOn} onToggle={() => changeSettings({ [of]: !isOn })} />;
}

function Switch({ label, isOn, onToggle }: { label: string; isOn: boolean; onToggle(): void }) {
  return (
    <button type="button" class="setting" role="switch" aria-checked={isOn} onClick={onToggle}>
      <span>{label}</span>
      <span class="switch" />
    </button>
  );
}
