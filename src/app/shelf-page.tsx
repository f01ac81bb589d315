import { useEffect, useState } from 'preact/hooks';
import { Button, SettingsDialog } from '../ui/index.ts';
import type { Router } from '../ui/internal.ts';
import { LazySavesDialog, SavesContext } from '../ui/internal.ts';
import { EffectsBox } from './effects-page.tsx';
import { GameBox } from './game-box.tsx';
import type { Errand } from './kept/errand-dialog.tsx';
import type { KeptPacks } from './kept-packs.ts';
import { lazyPage } from './lazy-page.tsx';
import logo from './logo.svg';
import { type Offer, savedGameOf } from './offer.ts';
import { useDrops } from './use-drops.ts';
import { useTab } from './use-tab.ts';
import { useWords } from './words.ts';

const ErrandDialog = lazyPage(async () => (await import('./kept/errand-dialog.tsx')).ErrandDialog);

interface ShelfProps {
  readonly offers: readonly Offer[];
  readonly kept: KeptPacks;
  readonly router: Router;
  /** A game that the address named, and that the shelf does not have. */
  readonly missing?: string;
}

export function ShelfPage({ offers, kept, router, missing }: ShelfProps) {
  const t = useWords();
  const [shows, setShows] = useState<'settings' | 'saves'>();
  // Each import has the boxes look for their saves again.
  const [imports, setImports] = useState(0);
  const [errand, setErrand] = useState<Errand>();
  const isDragging = useDrops((dropped) => setErrand({ kind: 'keep', dropped }));
  const kinds = [...new Set(offers.map(({ entry }) => entry.kind))];
  useTab('Gridwright');
  useEffect(() => void kept.list(), [kept, imports]);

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
      {kept.offers.value.length > 0 && (
        <ul class="shelf of-kept">
          {kept.offers.value.map((offer) => (
            <GameBox
              key={offer.id}
              {...{ offer, router, imports }}
              onRemove={() => setErrand({ kind: 'remove', offer })}
            />
          ))}
        </ul>
      )}
      {kinds.map((kind) => (
        <ul key={kind} class={`shelf of-${kind}`}>
          {offers
            .filter(({ entry }) => entry.kind === kind)
            .map((offer) => (
              <GameBox key={offer.id} {...{ offer, router, imports }} />
            ))}
          {kind === 'arcade' && <EffectsBox router={router} />}
        </ul>
      ))}
      <div class="top-corner at-left">
        <Button
          tone="wood"
          icon="down"
          onPress={() => document.querySelector<HTMLElement>('.of-arcade a')?.focus()}
        >
          {t('arcade')}
        </Button>
      </div>
      <div class="top-corner">
        <Button
          tone="wood"
          icon="plus"
          label={t('addPack')}
          onPress={() => setErrand({ kind: 'choose' })}
        />
        <Button
          tone="wood"
          icon="gear"
          label={t('settings')}
          onPress={() => setShows('settings')}
        />
      </div>
      {/* The shelf writes no saves, so it can stay in sight. */}
      <SavesContext.Provider value={{ isOpen: shows === 'saves', open: () => setShows('saves') }}>
        {shows && <SettingsDialog onClose={() => setShows(undefined)} />}
      </SavesContext.Provider>
      {shows === 'saves' && (
        <LazySavesDialog
          games={[...offers, ...kept.offers.value].map(savedGameOf)}
          isAlone={false}
          onChange={() => setImports((count) => count + 1)}
          onClose={() => setShows('settings')}
        />
      )}
      {errand && <ErrandDialog {...{ errand, kept }} onNext={setErrand} />}
      {isDragging && <p class="drop-here outlined">{t('dropHere')}</p>}
      <div class="curtain" />
    </div>
  );
}
