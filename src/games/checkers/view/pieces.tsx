import type { BoardProps } from 'gridwright/board-ui';
import type { Point } from 'gridwright/math';
import type { State } from '../rules/state.ts';
import { Piece } from './piece.tsx';
import { jumpedBy, pieceOn, routeNamed, SQUARES } from './routes.ts';
import { hopMs, Travel } from './travel.tsx';
import type { useEntry } from './use-entry.ts';

interface PiecesProps extends Pick<BoardProps<State>, 'state' | 'players' | 'last'> {
  readonly entry: ReturnType<typeof useEntry>;
  centreOf(square: number): Point;
}

/** Those that stand, those that were just captured, and on top, the one that moves. */
export function Pieces({ state, players, last, entry, centreOf }: PiecesProps) {
  const { route: begun, held } = entry;
  const passed = jumpedBy(begun);
  const route = last?.before ? routeNamed(last.move) : [];
  const arrived = route.at(-1);
  // What a player has carried or hopped by hand is not shown a second time.
  const made = last?.before && entry.madeIn(last.before);
  const isByHand = made?.route.join() === route.join();
  const unseen = isByHand ? route.slice(made.hops ? -2 : -1) : route;
  const victims = jumpedBy(route);

  const draw = (within: State, square: number) => {
    const piece = pieceOn(within, square);
    return piece && <Piece {...piece} player={players[piece.side]} />;
  };
  const place = (square: number) => {
    const { x, y } = centreOf(square);
    return `translate(${x} ${y})`;
  };
  const standing = SQUARES.filter(
    (square) => pieceOn(state, square) && square !== begun[0] && square !== arrived,
  ).sort((a, b) => centreOf(a).y - centreOf(b).y);

  return (
    <>
      {standing.map((square) => (
        <g key={square} transform={place(square)} class={passed.includes(square) ? 'jumped' : ''}>
          {draw(state, square)}
        </g>
      ))}
      {victims.map((square, hop) => (
        <g key={`${last?.move} ${square}`} transform={place(square)}>
          <g
            class="captured"
            style={{
              '--wait': `${isByHand ? 100 : (hop + 0.7) * hopMs(victims.length)}ms`,
              '--way': Math.sign(centreOf(square).x - 400),
            }}
          >
            {last?.before && draw(last.before, square)}
          </g>
        </g>
      ))}
      {arrived !== undefined && arrived !== begun[0] && (
        <Travel key={state} stops={unseen.map(centreOf)} isJump={victims.length > 0}>
          <g class={passed.includes(arrived) ? 'jumped' : ''}>{draw(state, arrived)}</g>
        </Travel>
      )}
      {begun.length > 0 && (
        <Travel
          key={begun.join()}
          stops={held ? [held] : begun.slice(entry.hops ? -2 : -1).map(centreOf)}
          isJump
        >
          <g class="lifted">{draw(state, begun[0])}</g>
        </Travel>
      )}
    </>
  );
}
