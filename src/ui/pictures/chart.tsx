import type { Point } from '../../math/index.ts';

interface ChartProps {
  readonly title: string;
  /** What it shows, in words, for those who cannot see it. */
  readonly summary: string;
  /** A value holds from each point to the next. They are in the order of `x`, from 0 on. */
  readonly points: readonly Point[];
  /** Upright lines with their labels. */
  readonly dividers: readonly { readonly x: number; readonly label: string }[];
  readonly class?: string;
}

const [WIDTH, HEIGHT] = [300, 112];
const MARGIN = { left: 34, right: 6, top: 6, bottom: 15 };
const MOST_LABELS = 12;

/** A value over time, as steps. */
export function Chart({ title, summary, points, dividers, class: className = '' }: ChartProps) {
  const end = Math.max(1, points.at(-1)?.x ?? 0);
  const most = points.reduce((highest, { y }) => Math.max(highest, y), 1);
  const across = (x: number) =>
    MARGIN.left + Math.round(((WIDTH - MARGIN.left - MARGIN.right) * x) / end);
  const floor = HEIGHT - MARGIN.bottom;
  const up = (y: number) => (floor - ((floor - MARGIN.top) * y) / most).toFixed(1);

  // However many points there are, a column needs only its highest and its last.
  const columns = new Map<number, { highest: number; last: number }>();
  for (const { x, y } of points) {
    columns.set(across(x), { highest: Math.max(y, columns.get(across(x))?.highest ?? y), last: y });
  }
  const steps = [...columns].map(([x, { highest, last }]) => `H${x}V${up(highest)}V${up(last)}`);
  const line = `M${MARGIN.left} ${up(points.at(0)?.y ?? 0)}${steps.join('')}`;
  const stride = Math.ceil(dividers.length / MOST_LABELS);

  return (
    <figure class={`chart ${className}`}>
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {dividers
          .filter((_, at) => (at + 1) % stride === 0)
          .map(({ x, label }) => (
            <g key={label}>
              <path class="divider" d={`M${across(x)} ${MARGIN.top}V${floor}`} />
              <text x={across(x)} y={HEIGHT - 3} text-anchor="middle">
                {label}
              </text>
            </g>
          ))}
        <path class="area" d={`${line}V${floor}H${MARGIN.left}Z`} />
        <path class="line" d={line} />
        <path class="axis" d={`M${MARGIN.left} ${MARGIN.top}V${floor}H${WIDTH - MARGIN.right}`} />
        {[0, most].map((y) => (
          <text key={y} x={MARGIN.left - 4} y={up(y)} dy={3.5} text-anchor="end">
            {new Intl.NumberFormat(document.documentElement.lang, {
              notation: y > 9999 ? 'compact' : 'standard',
            }).format(y)}
          </text>
        ))}
      </svg>
    </figure>
  );
}
