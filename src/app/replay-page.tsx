import { useEffect, useState } from 'preact/hooks';
import { InputError, openReplay } from '../core/index.ts';
import { readReplayLink } from '../formats/index.ts';
import { recordedGame } from '../shelf/recorded-game.ts';
import type { Site } from '../shelf/site.ts';
import { inSlices, Loading, useMessages, useOpened } from '../ui/index.ts';
import { loadGame } from './load-game.ts';
import { MESSAGES } from './messages/index.ts';
import { isOffered } from './offer.ts';
import { ProblemPage } from './problem-page.tsx';
import type { Router } from './router.ts';

/** The place of a link's own problems, which tells them from a pack's. */
const LINK = 'link';

interface ReplayPageProps {
  readonly link: string;
  readonly site: Site;
  readonly router: Router;
}

/** Reads a replay link, verifies it, and has its game show it, or else says what is wrong. */
export function ReplayPage({ link, site, router }: ReplayPageProps) {
  const t = useMessages(MESSAGES);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [share, setShare] = useState<number>();
  const fail = (error: unknown) => setFailure({ error });
  const leave = () => router.go([]);

  async function open(signal: AbortSignal) {
    const replay = readReplayLink(link, LINK);
    const entry = recordedGame(replay, LINK);
    if (!isOffered(entry, site)) {
      throw InputError.at(
        { file: LINK },
        `this is a game of ${entry.title}, which this site does not have`,
      );
    }
    const { game, view, props } = await loadGame(entry, site);
    const play = await inSlices(openReplay(game, replay, LINK), setShare, signal);
    return { entry, Watch: view.Watch, props, play };
  }

  const opened = useOpened(open, fail, [link]);
  const title = [t('replay'), opened?.props.title].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
  }, [title]);

  if (failure) {
    const { error } = failure;
    const isOfLink = error instanceof InputError && error.problems[0].file === LINK;
    return <ProblemPage error={error} isOfLink={isOfLink} onLeave={leave} />;
  }
  if (!opened) return <Loading text={share === undefined ? undefined : t('checking', { share })} />;
  const { entry, Watch, props, play } = opened;
  return (
    <Watch
      {...props}
      {...{ play, leave, fail }}
      path={[]}
      // Never in place of the link, so that Back leads to the replay again.
      navigate={(to) => router.go([entry.id, ...to])}
    />
  );
}
