import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMessages } from '../../ui/index.ts';
import { ProblemList, problemsIn } from '../problem-list.tsx';
import type { Mistake } from './editions.ts';
import { MESSAGES } from './messages/index.ts';

/** Lies over the game, and over its dialogs too, without stopping it. */
export function MistakeOverlay({ mistake }: { mistake: Mistake }) {
  const t = useMessages(MESSAGES);
  const overlay = useRef<HTMLElement>(null);
  useLayoutEffect(() => overlay.current?.showPopover(), []);
  return (
    <section ref={overlay} class="mistake" popover="manual" role="alert">
      <details open>
        <summary>{t(mistake.isOfTurns ? 'mistake.ofTurns' : 'mistake')}</summary>
        <ProblemList problems={problemsIn(mistake.error)} />
        <p>{t(mistake.isOfTurns ? 'mistake.turned' : 'mistake.running')}</p>
      </details>
    </section>
  );
}
