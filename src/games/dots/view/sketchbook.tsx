import type { Size } from '../rules/size.ts';
import { BOX, letterOf } from './lines.ts';

/** The book keeps its looks on any size of board, so it is measured in a unit that grows with it. */
function unitOf({ columns, rows }: Size): number {
  return 0.5 + 0.13 * Math.max(columns, rows);
}

export function boundsOf(size: Size) {
  const margin = 54 * unitOf(size);
  const [width, height] = [size.columns * BOX + 2 * margin, size.rows * BOX + 2 * margin];
  return { x: -margin, y: -margin, width, height };
}

/** The page that the game is drawn on, in its stitched cover, with a label for each row of dots. */
export function Sketchbook({ size }: { size: Size }) {
  const unit = unitOf(size);
  const [width, height] = [(size.columns * BOX) / unit, (size.rows * BOX) / unit];
  const sheet = (margin: number, rx: number, x = 0, y = 0) => ({
    x: x - margin,
    y: y - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
    rx,
  });
  const corners = [
    [0, 0, 1, 1],
    [width, 0, -1, 1],
    [0, height, 1, -1],
    [width, height, -1, -1],
  ];
  const labels = (count: number) => Array.from({ length: count + 1 }, (_, at) => at);

  return (
    <g transform={`scale(${unit})`}>
      <rect {...sheet(50, 13, 4, 6)} fill="#1d2a3a" opacity="0.35" />
      <rect {...sheet(49, 12, 0, 3)} fill="#1f4a56" stroke="#14293a" stroke-width="5" />
      <rect {...sheet(49, 12, 0, -1)} fill="#2f7480" stroke="#14293a" stroke-width="5" />
      <rect {...sheet(49, 12, 0, 0.5)} fill="#2f7480" />
      <rect
        {...sheet(44.5, 9)}
        fill="none"
        stroke="#9fd6cc"
        stroke-width="1.2"
        stroke-dasharray="5 4"
      />
      <rect {...sheet(38, 5, 1, 2.5)} fill="#cfae74" stroke="#14293a" stroke-width="3" />
      <rect {...sheet(38, 5, 0.5, 0.8)} fill="#ecd5a2" />
      <rect {...sheet(38, 5, 0, -1)} fill="#fdf3d6" />
      <rect {...sheet(33, 3, 0, -1)} fill="none" stroke="#ecd5a2" stroke-width="1" />
      {corners.map(([x, y, across, down]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${across} ${down})`}>
          <path
            d="M-51-18v-22q0-11 11-11h22q-2 9-10 10q1 14-13 13q-1 8-10 10Z"
            fill="#ffc83d"
            stroke="#6b3a12"
            stroke-width="3.5"
          />
          <path d="M-47.5-27v-12q0-8.5 8.5-8.5h12" fill="none" stroke="#fff2a8" stroke-width="2" />
          <circle cx="-38" cy="-38" r="2.6" fill="#d9861f" stroke="#6b3a12" stroke-width="1.5" />
        </g>
      ))}
      <g class="labels" font-size={Math.max(size.columns, size.rows) > 5 ? 16 : 12}>
        {labels(size.columns).map((column) => (
          <text key={column} x={(column * BOX) / unit} y="-18">
            {letterOf(column)}
          </text>
        ))}
        {labels(size.rows).map((row) => (
          <text key={row} x="-23" y={(row * BOX) / unit} dy="0.35em">
            {row + 1}
          </text>
        ))}
      </g>
    </g>
  );
}
