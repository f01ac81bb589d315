import { useState } from 'preact/hooks';
import { InputError, openReplay, type Replay } from '../core/index.ts';
import { haveSameFigures } from '../core/same-figures.ts';
import { readReplayLink } from '../formats/index.ts';
import { recordedGame } from '../shelf/recorded-game.ts';
import { inSlices, Loading, useMessages, useOpened } from '../ui/index.ts';
import type { Router } from '../ui/router.ts';
import { loadGame } from './load-game.ts';
import { MESSAGES } from './messages/index.ts';
import type { Offer } from './offer.ts';
import { ProblemPage } from './problem-page.tsx';
import { useTab } from './use-tab.ts';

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
  const t = useMessages(MESSAGES);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [share, setShare] = useState<number>();
  const fail = (error: unknown) => setFailure({ error });

  async function open(signal: AbortSignal) {
    const replay = readReplayLink(link, LINK);
    const { offer, view, props } = await loadFor(replay, offers);
    const play = await inSlices(openReplay(props.game, replay, LINK), setShare, signal);
    return { offer, Watch: view.Watch, props, play };
  }

  const opened = useOpened(open, fail, [link]);
  useTab([t('replay'), opened?.props.title].filter(Boolean).join(' · '), opened?.offer.icon);

  if (failure) {
    const { error } = failure;
    const isOfLink = error instanceof InputError && error.problems[0].file === LINK;
    return <ProblemPage error={error} isOfLink={isOfLink} onLeave={leave} />;
  }
  if (!opened) return <Loading text={share === undefined ? undefined : t('checking', { share })} />;
  const { offer, Watch, props, play } = opened;
  return (
    <Watch
      {...props}
      {...{ play, leave, fail }}
      path={[]}
      // Never in place of the link, so that Back leads to the replay again.
      navigate={(to) => router.go([offer.id, ...to])}
    />
  );
}

/** A replay has no art. A kept pack that has its very level lends it, and else the site's own pack. */
async function loadFor(replay: Replay, offers: readonly Offer[]) {
  const entry = recordedGame(replay, LINK);
  const [usual, ...kept] = offers.filter((offer) => offer.entry === entry);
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
