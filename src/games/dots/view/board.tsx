import { Badge, type BoardProps, Surface } from 'gridwright/board-ui';
import { useMessages } from 'gridwright/ui';
import { Lattice, type Line } from '../rules/lattice.ts';
import { Dots } from '../rules/position.ts';
import { NOBODY, type State } from '../rules/state.ts';
import { BOX, middleOf, nameLine, pathOf } from './lines.ts';
import { MESSAGES } from './messages/index.ts';
import { boundsOf, Sketchbook } from './sketchbook.tsx';
import { Tile } from './tile.tsx';

export function Board({ state, players, last, marks, play }: BoardProps<State>) {
  const t = useMessages(MESSAGES);
  const { size, owners } = state;
  const { lines, boxesOf, ground } = Lattice.of(size);
  const { isDrawn, freeSides } = new Dots(state).paper;
  const numberOf = (name: string | undefined) => lines.findIndex((line) => line.name === name);
  const free = lines.filter((_, line) => !isDrawn[line]);
  const tintOf = (side: number) => players[side]?.tint ?? 'tint-ivory';
  // Strokes are stouter on a large board, where they would otherwise be hairs.
  const weight = 0.85 + 0.05 * Math.max(size.columns, size.rows);

  const freeSidesBeside = (line: number) =>
    [...boxesOf.subarray(2 * line, 2 * line + 2)].flatMap((box) =>
      box === ground ? [] : freeSides[box],
    );

  const spots = lines.map((line, number) => {
    const sides = 4 - Math.min(...freeSidesBeside(number));
    const what = isDrawn[number] ? t('line.drawn') : t('line.free', { sides });
    return { ...middleOf(line), id: line.name, label: `${nameLine(line.name)}: ${what}` };
  });

  function press(name: string): string | undefined {
    if (isDrawn[numberOf(name)]) return t('taken');
    play(name);
    return undefined;
  }

  const tiles = owners.map((side, box) => {
    if (side === NOBODY) return null;
    const [x, y] = [(box % size.columns) + 0.5, Math.floor(box / size.columns) + 0.5];
    return (
      <g key={box} transform={`translate(${x * BOX} ${y * BOX}) scale(0.9)`}>
        <g class={last?.before?.owners[box] === NOBODY ? 'fresh' : ''}>
          <Tile side={side} player={players[side]} />
        </g>
      </g>
    );
  });
  const sticks = state.lines.map((number, at) => {
    const line = lines[number];
    // A line that has no more part in the game steps back, so that the boxes can be counted.
    const age = freeSidesBeside(number).some(Boolean) ? '' : 'spent';
    const kind = line.name !== last?.move ? age : last.before ? 'last fresh' : 'last';
    return <Stick key={number} line={line} class={`${tintOf(state.drawers[at])} ${kind}`} />;
  });
  const pins = Array.from({ length: (size.columns + 1) * (size.rows + 1) }, (_, at) => {
    const [x, y] = [at % (size.columns + 1), Math.floor(at / (size.columns + 1))];
    return `M${x * BOX} ${y * BOX}h.01`;
  }).join('');
  const pinLayer = (stroke: string, width: number, shift: number) => (
    <path
      d={pins}
      stroke={stroke}
      stroke-width={width * weight}
      transform={`translate(${shift * weight * 0.7} ${shift * weight})`}
    />
  );
  const book = <Sketchbook size={size} />;

  return (
    <Surface box={boundsOf(size)} spots={spots} pitch={BOX} onPress={press}>
      {(pointed) => {
        const lit = free.find(({ name }) => name === pointed);
        return (
          <g style={{ '--weight': `${weight}px` }}>
            {book}
            <path class="free" d={free.map((line) => pathOf(line, 19)).join('')} />
            {tiles}
            {sticks}
            {marks.map(({ move, kind }) => (
              <Stick key={kind} line={lines[numberOf(move)]} class={`mark ${kind}`} />
            ))}
            {lit && <Stick line={lit} class={`${tintOf(state.toMove)} offered`} />}
            {pinLayer('#1d2a3a40', 21, 2.5)}
            {pinLayer('#6b3a12', 21, 0)}
            {pinLayer('#d9861f', 16, 0)}
            {pinLayer('#ffc83d', 13, -1.2)}
            {pinLayer('#fffbe0', 4.5, -3.2)}
            {marks.map(({ move, kind }) => (
              <Badge
                key={kind}
                kind={kind}
                {...middleOf(lines[numberOf(move)])}
                scale={weight * weight * 0.8}
              />
            ))}
          </g>
        );
      }}
    </Surface>
  );
}

function Stick({ line, class: kind }: { line: Line; class: string }) {
  const d = pathOf(line);
  return (
    <g class={`stick ${kind}`}>
      <path class="halo" d={d} pathLength="1" />
      <path class="rim" d={d} pathLength="1" />
      <path class="body" d={d} pathLength="1" />
      <path class="shine" d={pathOf(line, 18)} pathLength="1" />
    </g>
  );
}
