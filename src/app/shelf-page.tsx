import { useEffect, useState } from 'preact/hooks';
import { SHELF, type ShelfEntry } from '../shelf/shelf.ts';
import type { Site } from '../shelf/site.ts';
import { listUnderWay } from '../storage/index.ts';
import {
  Button,
  continuePath,
  SettingsDialog,
  useHost,
  useMessages,
  useOpened,
} from '../ui/index.ts';
import logo from './logo.svg';
import { MESSAGES } from './messages/index.ts';
import { isOffered, offerOf } from './offer.ts';
import type { Router } from './router.ts';

const COVERS = import.meta.glob<string>('./covers/*.webp', { eager: true, import: 'default' });

interface ShelfProps {
  readonly site: Site;
  readonly router: Router;
}

/** `missing` is a game that the address named, and that the shelf does not have. */
export function ShelfPage({ missing, ...props }: ShelfProps & { missing?: string }) {
  const t = useMessages(MESSAGES);
  const [showsSettings, setShowsSettings] = useState(false);
  const games = SHELF.filter((entry) => isOffered(entry, props.site));
  const kinds = [...new Set(games.map(({ kind }) => kind))];
  useEffect(() => {
    document.title = 'Gridwright';
  }, []);

  return (
    <div class="room shelf-page">
      <header>
        <img src={logo} alt="" />
        <h1 class="outlined">Gridwright</h1>
        <p>{t('tagline')}</p>
      </header>
      {missing !== undefined && (
        <p class="note" role="alert">
          {t('noSuchGame', { name: missing })}
        </p>
      )}
      {kinds.map((kind) => (
        <ul key={kind} class={`shelf of-${kind}`}>
          {games
            .filter((entry) => entry.kind === kind)
            .map((entry) => (
              <GameBox key={entry.id} entry={entry} {...props} />
            ))}
        </ul>
      ))}
      <Button
        class="top-corner"
        tone="wood"
        icon="gear"
        label={t('settings')}
        onPress={() => setShowsSettings(true)}
      />
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
      <div class="curtain" />
    </div>
  );
}

function GameBox({ entry, site, router }: ShelfProps & { entry: ShelfEntry }) {
  const t = useMessages(MESSAGES);
  const { store } = useHost();
  const { title, saveKey } = offerOf(entry, site);
  const latest = useOpened(() => listUnderWay(store, saveKey), reportError, [saveKey])?.at(0);

  return (
    <li class="game-box panel">
      <a href={`#/${entry.id}`}>
        <img src={COVERS[`./covers/${entry.id}.webp`]} alt="" />
        <h2 class="outlined">{title}</h2>
      </a>
      <div class="parchment">
        <p>{t(`about.${entry.id}`)}</p>
        <div class="choices across">
          {latest && (
            <Button
              tone="green"
              icon="play"
              onPress={() => router.go([entry.id, ...continuePath(latest)])}
            >
              {t('continue')}
              <span class="unseen"> {title}</span>
            </Button>
          )}
          <Button
            tone={latest ? 'blue' : 'green'}
            icon={latest ? 'map' : 'play'}
            onPress={() => router.go([entry.id])}
          >
            {t('play')}
            <span class="unseen"> {title}</span>
          </Button>
        </div>
      </div>
    </li>
  );
}
