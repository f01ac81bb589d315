import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DebugOverlay } from '../../ui/index.ts';
import type { MoveMark } from '../contract.ts';
import { useKeys } from '../keys.ts';
import { loneSideOf } from '../seats.ts';
import type { Sitting } from '../sitting.ts';
import { TableContext } from '../surface.tsx';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';
import { Announcer } from './announcer.tsx';
import { Counsel } from './counsel.tsx';
import { Ending, Fanfare } from './ending.tsx';
import { Graph } from './graph.tsx';
import { MoveList } from './move-list.tsx';
import { PlayerCard } from './player-card.tsx';
import { Tabletop } from './tabletop.tsx';
import { PlayTools, ReplayTools, ReviewTools } from './tools.tsx';
import { Verdict } from './verdict.tsx';

interface TableProps {
  readonly sitting: Sitting;
  readonly title: string;
  /** The ending's first button. */
  readonly children: ComponentChildren;
  onMenu(): void;
  onShare(): void;
}

/** The board, the two players, and beside them the desk with its tools, notes and moves. */
export function Table({ sitting, title, children, onMenu, onShare }: TableProps) {
  const { parts, sound } = useVenue();
  const { t, players, about } = useWords(sitting.seats);
  const { state, last, outcome, toMove, at, turns } = sitting.shown.value;
  const review = sitting.review.value;
  const near = loneSideOf(sitting.seats) ?? 0;
  const { canPlay, isReplay } = sitting;
  const Tools = isReplay ? ReplayTools : PlayTools;
  const isEnded = outcome !== undefined && !review;

  // Opening or closing a review takes away the button that had the focus.
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const next = review ? '.tools button:enabled' : '.spot[tabindex="0"]';
    table.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }, [review]);

  useKeys(
    (action) => {
      const step = sitting.shown.value.at + (action === 'undo' ? -1 : 1);
      if (action === 'back') sitting.review.value ? sitting.closeReview() : onMenu();
      else if (action === 'hint') sitting.askForHint();
      else if (isReplay || sitting.review.value) sitting.show(step);
      else sitting[action]();
    },
    [sitting],
  );

  function whyNot(): string | undefined {
    if (canPlay) return undefined;
    if (isReplay) return t('refused.replay');
    if (review) return t('refused.review');
    if (outcome) return t('refused.over');
    return at < turns.length ? t('refused.past') : t('thinking', about(toMove));
  }

  return (
    <>
      <Tabletop scene="game" />
      <div ref={table} class={`table ${isEnded ? 'ended' : ''} ${review ? 'reviewed' : ''}`}>
        <h1 class="unseen">{title}</h1>
        <div class="player-cards">
          <PlayerCard sitting={sitting} side={near} />
          <PlayerCard sitting={sitting} side={1 - near} />
        </div>
        <div class="board-place">
          <TableContext.Provider value={{ whyNot: whyNot(), position: state }}>
            <parts.Board
              {...{ state, players, near, canPlay, last, sound }}
              marks={marksOf(sitting)}
              play={(move) => sitting.move(move)}
            />
          </TableContext.Provider>
          {isEnded && last?.before !== undefined && <Fanfare sitting={sitting} />}
        </div>
        <Announcer sitting={sitting} />
        <div class="desk">
          {review ? (
            <ReviewTools sitting={sitting} review={review} />
          ) : (
            <Tools sitting={sitting} onMenu={onMenu} />
          )}
          <section class="counsel" aria-live="polite" aria-atomic="true">
            {review && <Verdict sitting={sitting} review={review} />}
            {isEnded && <Ending {...{ sitting, onShare }}>{children}</Ending>}
            {!review && !isEnded && <Counsel sitting={sitting} />}
          </section>
          {review && <Graph sitting={sitting} review={review} />}
          <MoveList sitting={sitting} />
        </div>
      </div>
      <DebugOverlay match={sitting.play.match} />
      <div class="curtain" />
    </>
  );
}

function marksOf({ shown, hint, review }: Sitting): MoveMark[] {
  if (typeof hint.value === 'object') return [{ kind: 'hint', move: hint.value.move }];
  const { at, turns } = shown.value;
  if (!review.value || at === turns.length) return [];
  const { move } = turns[at];
  const better = review.value.judgements.value[at]?.mistake?.better;
  if (better === undefined) return [{ kind: 'played', move }];
  return [
    { kind: 'mistake', move },
    { kind: 'better', move: better },
  ];
}
