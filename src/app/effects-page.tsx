import { useState } from 'preact/hooks';
import { Button } from '../ui/index.ts';
import type { Router } from '../ui/internal.ts';
import { fetchShipped } from './fetch-pack.ts';
import { coverOf } from './game-box.tsx';
import { lazyPage } from './lazy-page.tsx';
import { ProblemPage } from './problem-page.tsx';
import { useTab } from './use-tab.ts';
import { useWords } from './words.ts';

/** Its address, its pack and its cover. It has no rules, and so is not in the list of games. */
export const EFFECTS = 'effects';

export const EffectsPage = lazyPage(async () => {
  const [{ Effects }, packs] = await Promise.all([
    import('../../examples/effects/view.tsx'),
    Promise.all([EFFECTS, 'arcade'].map(fetchShipped)),
  ]);
  return function Page({ leave }: { leave(): void }) {
    useTab(useWords()('effects'));
    const [failure, setFailure] = useState<{ error: unknown }>();
    if (failure) return <ProblemPage error={failure.error} onLeave={leave} />;
    return <Effects {...{ packs, leave }} fail={(error) => setFailure({ error })} />;
  };
});

export function EffectsBox({ router }: { router: Router }) {
  const t = useWords();
  return (
    <li class="game-box panel">
      <a href={`#/${EFFECTS}`}>
        <img src={coverOf(EFFECTS)} alt="" />
        <h2 class="outlined">{t('effects')}</h2>
      </a>
      <div class="parchment">
        <p>{t('about.effects')}</p>
        <Button icon="bulb" onPress={() => router.go([EFFECTS])}>
          {t('open')}
          <span class="unseen"> {t('effects')}</span>
        </Button>
      </div>
    </li>
  );
}
