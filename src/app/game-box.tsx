import { listUnderWay } from '../storage/index.ts';
import { Button, continuePath, useHost, useOpened } from '../ui/index.ts';
import type { Router } from '../ui/internal.ts';
import type { Offer } from './offer.ts';
import { useWords } from './words.ts';

const COVERS = import.meta.glob<string>('./covers/*.webp', { eager: true, import: 'default' });

export const coverOf = (id: string) => COVERS[`./covers/${id}.webp`];

interface GameBoxProps {
  readonly offer: Offer;
  readonly router: Router;
  /** How often saves have been imported while it was shown. */
  readonly imports: number;
  onRemove?(): void;
}

/** A game on the shelf: its picture, its line, and the ways into it. */
export function GameBox({ offer, router, imports, onRemove }: GameBoxProps) {
  const t = useWords();
  const { store } = useHost();
  const { id, entry, title, about, icon, cover, saveKey } = offer;
  const latest = useOpened(() => listUnderWay(store, saveKey), reportError, [saveKey, imports])?.at(
    0,
  );

  return (
    <li class="game-box panel">
      <a href={`#/${encodeURIComponent(id)}`}>
        <img
          class={icon && !cover ? 'of-icon' : undefined}
          src={cover ?? icon ?? coverOf(entry.id)}
          alt=""
        />
        <h2 class="outlined">{title}</h2>
      </a>
      <div class="parchment">
        <p>
          {about ?? (offer.files ? t('about.pack', { game: entry.title }) : t(`about.${entry.id}`))}
        </p>
        <div class="choices across">
          {latest && (
            <Button
              tone="green"
              icon="play"
              onPress={() => router.go([id, ...continuePath(latest)])}
            >
              {t('continue')}
              <span class="unseen"> {title}</span>
            </Button>
          )}
          <Button
            tone={latest ? 'blue' : 'green'}
            icon={latest ? 'map' : 'play'}
            onPress={() => router.go([id])}
          >
            {t('play')}
            <span class="unseen"> {title}</span>
          </Button>
        </div>
      </div>
      {onRemove && (
        <Button
          class="remove"
          tone="wood"
          icon="close"
          label={t('remove', { title })}
          onPress={onRemove}
        />
      )}
    </li>
  );
}
