import type { TokenProps } from 'gridwright/board-ui';

/** A sun for the first side and a moon for the second, so that they differ by more than colour. */
const EMBLEMS = [
  'M0-17l4 7.3 8-2.3-2.3 8L17 0l-7.3 4 2.3 8-8-2.3L0 17l-4-7.3-8 2.3 2.3-8L-17 0l7.3-4-2.3-8 8 2.3Z',
  'M4-15A15.5 15.5 0 1 0 14.5 6A12 12 0 0 1 4-15Z',
];

/** A turned wooden piece. A king is two of them, under a crown. */
export function Piece({ side, player, isKing }: TokenProps & { isKing?: boolean }) {
  return (
    <g class={`draught ${player.tint}`}>
      <ellipse cx="4" cy="11" rx="42" ry="37" fill="#1d2a3a" opacity="0.35" />
      {isKing && <Disc y={2} />}
      <Disc y={isKing ? -9 : -4} />
      {isKing ? (
        <Crown side={side} />
      ) : (
        <g transform="translate(0 -4) scale(1 0.9)">
          {side === 0 && <circle class="beads" r="32.5" pathLength="20" />}
          <circle class="hollow-wall" r="26" />
          <circle class="hollow" cx="1" cy="1.5" r="24" />
          <path class="emblem" d={EMBLEMS[side]} />
        </g>
      )}
    </g>
  );
}

function Disc({ y }: { y: number }) {
  return (
    <g transform={`translate(0 ${y})`}>
      <path class="flank" d="M-39 0a39 35 0 0 1 78 0v9a39 35 0 0 1-78 0Z" />
      <path class="ridges" d="M-32 22v5M-22 31v5M-11 35v6M0 37v5M11 35v6M22 31v5M32 22v5" />
      <ellipse class="top" rx="39" ry="35" />
      <path class="gleam" d="M-35-8a36 32 0 0 1 24-22.5" />
    </g>
  );
}

function Crown({ side }: { side: number }) {
  return (
    <g class="crown" stroke="#6b3a12">
      <ellipse cy="-9" rx="33" ry="29" fill="none" stroke="#ffc83d" stroke-width="3.5" />
      <path
        d="M-23 3-30-33l17 12L0-44l13 23 17-12-7 36q-23 13-46 0Z"
        fill="#ffc83d"
        stroke-width="7"
      />
      <path d="M13-21l17-12-7 36q-6 3.5-12 5q6-13 2-29Z" fill="#e8a02a" stroke="none" />
      <path d="M-23-23l3 17M-2-33l-5 10" stroke="#fff2a8" stroke-width="3" />
      <path d="M-23 1q23 12 46 0" fill="none" stroke="#d9861f" stroke-width="4" />
      <path d="M-30-35h.01M0-46h.01M30-35h.01" stroke-width="14" />
      <path d="M-30-35h.01M0-46h.01M30-35h.01" stroke="#fff6dc" stroke-width="8" />
      <path class="jewel" d={EMBLEMS[side]} transform="translate(0 -10) scale(0.62)" />
    </g>
  );
}
