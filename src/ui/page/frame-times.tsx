import { useEffect, useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import type { Stage } from '../../stage/index.ts';
import { useHost, useMessages } from './host.ts';

/** A stage's frame times, if the player has asked for them. */
export function FrameTimes({ stage }: { stage: Stage }) {
  const t = useMessages(MESSAGES);
  const isShown = useHost().settings.value.frameTimes;
  const [times, setTimes] = useState({ ...stage.times });

  useEffect(() => {
    const timer = isShown ? setInterval(() => setTimes({ ...stage.times }), 500) : undefined;
    return () => clearInterval(timer);
  }, [stage, isShown]);

  return isShown ? <p class="frame-times">{t('frameTimesShown', times)}</p> : null;
}
