import { useState } from 'preact/hooks';
import { Loading, useOpened } from '../ui/index.ts';
import { loadGame } from './load-game.ts';
import { type PageProps, placeOf } from './place.ts';
import { ProblemPage } from './problem-page.tsx';
import { useTab } from './use-tab.ts';

/** Loads a game and its pack, and shows it, or else what is wrong. */
export function GamePage(page: PageProps) {
  const { offer, leave } = page;
  const [failure, setFailure] = useState<{ error: unknown }>();
  const fail = (error: unknown) => setFailure({ error });
  const loaded = useOpened(() => loadGame(offer), fail, []);
  useTab(loaded?.props.title ?? offer.title, offer.icon);

  if (failure) return <ProblemPage error={failure.error} onLeave={leave} />;
  if (!loaded) return <Loading />;
  const { Screen } = loaded.view;
  return <Screen {...loaded.props} {...placeOf(page)} fail={fail} />;
}
