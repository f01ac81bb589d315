import { Button } from 'gridwright/ui';
import { createContext } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { useWords } from '../screens/words.ts';
import type { Jukebox } from './jukebox.ts';
import './own-music.css';

/** Holds the jukebox only where the look lets the player bring music. */
export const OwnMusicContext = createContext<Jukebox | undefined>(undefined);

/** The part of the settings in which the player picks audio files. */
export function OwnMusic() {
  const { t } = useWords();
  const jukebox = useContext(OwnMusicContext);
  if (!jukebox) return null;

  const count = jukebox.ownFiles.value;
  const [name, ...others] = jukebox.skipped.value;
  return (
    <section class="own-music">
      <h3>{t('music.own')}</h3>
      <div class="choices across">
        <Picker jukebox={jukebox} of="files" />
        <Picker jukebox={jukebox} of="folder" />
        {count > 0 && (
          <Button
            tone="wood"
            icon="undo"
            label={t('music.forget')}
            onPress={() => jukebox.choose([])}
          />
        )}
      </div>
      <p class="menu-note" role="status">
        {t('music.playing', { count })}
        {name !== undefined && (
          <strong> {t('music.skipped', { name, others: others.length })}</strong>
        )}
      </p>
    </section>
  );
}

function Picker({ jukebox, of }: { jukebox: Jukebox; of: 'files' | 'folder' }) {
  const { t } = useWords();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={of === 'files' ? 'sound' : 'bag'} onPress={() => input.current?.click()}>
        {t(`music.${of}`)}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(of === 'files' ? { accept: 'audio/*' } : { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          jukebox.choose([...(currentTarget.files ?? [])]);
          // Otherwise the same files could not be picked twice.
          currentTarget.value = '';
        }}
        // Closing the file chooser is no wish to close the settings.
        onCancel={(event) => event.stopPropagation()}
      />
    </>
  );
}

/** Tells of files that were skipped, without stopping play. */
export function SkippedFiles({ jukebox }: { jukebox: Jukebox }) {
  const { t } = useWords();
  const [name, ...others] = jukebox.skipped.value;
  if (name === undefined) return null;
  const dismiss = () => {
    jukebox.skipped.value = [];
  };
  return (
    <div class="troubles skipped-files" role="alert">
      <div class="note">
        <p>{t('music.skipped', { name, others: others.length })}</p>
        <Button tone="wood" icon="close" label={t('music.dismiss')} onPress={dismiss} />
      </div>
    </div>
  );
}
