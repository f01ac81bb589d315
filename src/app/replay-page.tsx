import { useState } from 'preact/hooks';
import { InputError, type Play, type Replay } from '../core/index.ts';
import { haveSameFigures, openReplay } from '../core/internal.ts';
import { readReplayLink } from '../formats/index.ts';
import { recordedGame } from '../shelf/recorded-game.ts';
import type { ShelfEntry } from '../shelf/shelf.ts';
import { Button, inSlices, Loading, useOpened } from '../ui/index.ts';
import type { Router } from '../ui/internal.ts';
import { loadGame } from './load-game.ts';
import { canDraw, NeedsWebGL } from './needs-webgl.tsx';
import type { Offer } from './offer.ts';
import { ProblemPage } from './problem-page.tsx';
import { useTab } from './use-tab.ts';
import { useWords } from './words.ts';

/** The place of a link's own problems, which tells them from a pack's. */
const LINK = 'link';

interface ReplayPageProps {
  readonly link: string;
  readonly offers: readonly Offer[];
  readonly router: Router;
  leave?(): void;
}

/** Reads a replay link, verifies it, and has its game show it, or else says what is wrong. */
export function ReplayPage({ link, offers, router, leave }: ReplayPageProps) {
  const t = useWords();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [share, setShare] = useState<number>();
  // The other view is handed the same play, and so goes on from the same moment.
  const [chosen, choose] = useState<{ entry: ShelfEntry; play?: Play }>();
  const fail = (error: unknown) => setFailure({ error });

  async function open(signal: AbortSignal) {
    const replay = readReplayLink(link, LINK);
    const entry = recordedGame(replay, LINK);
    const views = offers.filter((offer) => offer.entry === (chosen?.entry ?? entry));
    if (!canDraw(chosen?.entry ?? entry) && views.length > 0) return { offer: views[0] };
    const { offer, view, props } = await loadFor(replay, chosen?.entry ?? entry, views);
    const { game } = await entry.headless();
    const play = chosen?.play ?? (await inSlices(openReplay(game, replay, LINK), setShare, signal));
    return { offer, shown: { Watch: view.Watch, props, play } };
  }

  const opened = useOpened(open, fail, [link, chosen]);
  useTab([t('replay'), opened?.shown?.props.title].filter(Boolean).join(' · '), opened?.offer.icon);

  if (failure) {
    const { error } = failure;
    const isOfLink = error instanceof InputError && error.problems[0].file === LINK;
    return <ProblemPage error={error} isOfLink={isOfLink} onLeave={leave} />;
  }
  if (!opened) return <Loading text={share === undefined ? undefined : t('checking', { share })} />;
  const { offer, shown } = opened;
  const { id, flat } = offer.entry;
  const twin = offers.find(({ entry }) => entry.id === flat || entry.flat === id)?.entry;
  const onSwitch = () => twin && choose({ entry: twin, play: shown?.play });
  if (!shown) return <NeedsWebGL onFlat={onSwitch} onLeave={leave} />;
  const { Watch, props, play } = shown;
  return (
    <>
      <Watch
        {...props}
        {...{ play, leave, fail }}
        path={[]}
        // Never in place of the link, so that Back leads to the replay again.
        navigate={(to) => router.go([offer.id, ...to])}
      />
      {twin && canDraw(twin) && (
        <Button class="other-view" onPress={onSwitch}>
          {t(flat ? 'watchFlat' : 'watch3d')}
        </Button>
      )}
    </>
  );
}

/** A replay has no art. A kept pack that has its very level lends it, and else the site's own pack. */
async function loadFor(replay: Replay, entry: ShelfEntry, [usual, ...kept]: readonly Offer[]) {
  if (!usual) {
    const message = `this is a game of ${entry.title}, which this site does not have`;
    throw InputError.at({ file: LINK }, message);
  }
  for (const offer of kept) {
    const loaded = await loadGame(offer).catch(() => undefined);
    const level = loaded?.props.contents.levels.find(({ id }) => id === replay.level);
    if (loaded && level && haveSameFigures(loaded.props.game, level.data, replay.data))
      return { offer, ...loaded };
  }
  return { offer: usual, ...(await loadGame(usual)) };
}
