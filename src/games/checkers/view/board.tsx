import { Badge, type BoardProps, type MoveMark, Surface } from 'gridwright/board-ui';
import type { Point } from 'gridwright/math';
import { useMessages } from 'gridwright/ui';
import { BLACK, cellOf } from '../rules/squares.ts';
import type { State } from '../rules/state.ts';
import { MESSAGES } from './messages/index.ts';
import { Pieces } from './pieces.tsx';
import { isJump, movesAlong, pieceOn, type Refusal, routeNamed, SQUARES } from './routes.ts';
import { useEntry } from './use-entry.ts';

const SQUARE = 100;
const BOX = { x: -40, y: -40, width: 880, height: 888 };
const WOODWORK = new URL('./woodwork.svg', import.meta.url).href;

export function Board(props: BoardProps<State>) {
  const { state, players, near, canPlay, last, marks } = props;
  const t = useMessages(MESSAGES);
  const entry = useEntry(props);
  const { route } = entry;
  const say = (refusal?: Refusal) => refusal && t(`refused.${refusal}`);

  /** Diagrams have Black at the top. */
  function centreOf(square: number): Point {
    const { x, y } = cellOf(square);
    const [column, row] = near === BLACK ? [7 - x, 7 - y] : [x, y];
    return { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
  }

  const moves = canPlay ? movesAlong(state, route) : [];
  const offered = new Set(moves.map((move) => move.route[route.length]));
  const mustJump = moves.some(({ name }) => isJump(name));

  function labelOf(square: number): string {
    const piece = pieceOn(state, square);
    const name = piece && players[piece.side].name;
    const what = name === undefined ? t('free') : t(piece?.isKing ? 'king' : 'man', { name });
    const parts = [`${square}: ${what}`];
    if (square === route.at(-1)) parts.push(t('chosen', { squares: [...offered].join(', ') }));
    else if (offered.has(square)) {
      parts.push(t(route.length > 0 ? 'target' : mustJump ? 'mustJump' : 'movable'));
    }
    return parts.join(', ');
  }

  const spots = SQUARES.map((square) => ({
    ...centreOf(square),
    id: String(square),
    label: labelOf(square),
  }));
  const tile = (square: number, kind: string) => {
    const { x, y } = centreOf(square);
    return <rect key={square} class={kind} x={x - 47} y={y - 47} width="94" height="94" rx="9" />;
  };

  return (
    <Surface
      box={BOX}
      spots={spots}
      pitch={SQUARE}
      onPress={(id) => say(entry.press(Number(id)))}
      onBack={entry.back}
      drag={{
        start: (id) => entry.lift(Number(id)),
        move(to, over) {
          const isOn = Math.hypot(to.x - over.x, to.y - over.y) < SQUARE / 2;
          entry.carry(to, isOn ? Number(over.id) : undefined);
        },
        end: (id) => say(entry.drop(id === undefined ? undefined : Number(id))),
      }}
    >
      {(pointed) => (
        <>
          <image href={WOODWORK} {...BOX} />
          {[...new Set(routeNamed(last?.move ?? ''))].map((square) => tile(square, 'trodden'))}
          {[...new Set(route)].map((square) => tile(square, 'chosen'))}
          {route.length === 0 &&
            [...offered].map((square) => tile(square, mustJump ? 'forced' : 'movable'))}
          {offered.has(Number(pointed)) && tile(Number(pointed), 'pointed')}
          <g class="numbers">
            {spots.map(({ id, x, y }) => (
              <text key={id} x={x - 46} y={y - 34}>
                {id}
              </text>
            ))}
          </g>
          {route.length > 0 &&
            [...offered].map(centreOf).map(({ x, y }) => (
              <g key={`${x} ${y}`} class="landing" transform={`translate(${x} ${y})`}>
                <circle r="31" pathLength="24" />
                <circle r="13" />
              </g>
            ))}
          <Pieces {...{ state, players, last, entry, centreOf }} />
          {marks.map(({ move, kind }) => (
            <Arrow key={kind} kind={kind} stops={routeNamed(move).map(centreOf)} />
          ))}
        </>
      )}
    </Surface>
  );
}

function Arrow({ kind, stops }: { kind: MoveMark['kind']; stops: readonly Point[] }) {
  const [from, to] = stops.slice(-2);
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const tip = { x: to.x - 18 * dx, y: to.y - 18 * dy };
  const shaft = [...stops.slice(0, -1), tip].map(({ x, y }) => `${x} ${y}`).join('L');
  const d = `M${shaft}m${-26 * dx} 0h${26 * dx}v${-26 * dy}`;
  return (
    <>
      <g class={`arrow mark ${kind}`}>
        <path d={d} />
        <path d={d} />
      </g>
      <Badge kind={kind} x={to.x + 8 * dx} y={to.y + 8 * dy} scale={1.3} />
    </>
  );
}
