import { Badge, type BoardProps, Surface } from 'gridwright/board-ui';
import { useMessages } from 'gridwright/ui';
import { LINES, type State } from '../rules/state.ts';
import { Biscuit } from './biscuit.tsx';
import { MESSAGES } from './messages/index.ts';

const BOX = { x: -190, y: -190, width: 380, height: 380 };
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const NAPKIN = new URL('./napkin.svg', import.meta.url).href;

function centreOf(cell: number) {
  return { x: (cell % 3) * 100 - 100, y: Math.floor(cell / 3) * 100 - 100 };
}

export function Board({ state, players, last, marks, play }: BoardProps<State>) {
  const t = useMessages(MESSAGES);
  const ownerOf = (cell: number) => state.marks.findIndex((cells) => cells & (1 << cell));
  const won = LINES.filter((line) => state.marks.some((cells) => (cells & line) === line));
  const spots = CELLS.map((cell) => ({
    ...centreOf(cell),
    id: String(cell),
    label: `${t('cell', { cell })}: ${players[ownerOf(cell)]?.name ?? t('free')}`,
  }));

  function press(id: string): string | undefined {
    if (ownerOf(Number(id)) >= 0) return t('taken');
    play(id);
    return undefined;
  }

  return (
    <Surface box={BOX} spots={spots} pitch={100} onPress={press}>
      {(pointed) => (
        <>
          <image href={NAPKIN} {...BOX} />
          {spots.map(({ id, x, y }, cell) => {
            const isFree = ownerOf(cell) < 0;
            if (isFree && id !== pointed) return null;
            const side = isFree ? state.toMove : ownerOf(cell);
            const isFresh = last?.before && last.move === id;
            return (
              <g key={id} transform={`translate(${x} ${y}) scale(0.88)`}>
                <g class={isFree ? 'offered' : isFresh ? 'fresh' : ''}>
                  <Biscuit side={side} player={players[side]} />
                </g>
              </g>
            );
          })}
          {won.map((line) => (
            <Strike key={line} line={line} />
          ))}
          {marks.map(({ move, kind }) => (
            <Badge key={kind} kind={kind} {...centreOf(Number(move))} scale={1.2} />
          ))}
        </>
      )}
    </Surface>
  );
}

/** A trickle of honey through the winning line. */
function Strike({ line }: { line: number }) {
  const [from, , to] = CELLS.filter((cell) => line & (1 << cell)).map(centreOf);
  const [dx, dy] = [(to.x - from.x) * 0.17, (to.y - from.y) * 0.17];
  const d = `M${from.x - dx} ${from.y - dy}L${to.x + dx} ${to.y + dy}`;
  return (
    <g class="strike">
      <path d={d} pathLength="1" stroke="#6b3a12" stroke-width="14" />
      <path d={d} pathLength="1" stroke="#ffc83d" stroke-width="9" />
      <path d={d} pathLength="1" stroke="#fff2a8" stroke-width="2.5" transform="translate(-1 -2)" />
    </g>
  );
}
