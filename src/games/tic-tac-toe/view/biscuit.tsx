import type { TokenProps } from 'gridwright/board-ui';

/** Each side's biscuit, as the stroke that it is piped along, with its shine and its sugar. */
const BISCUITS = [
  {
    dough: 'M-27-28Q-3-4 27 24M27-28Q1-5-27 24',
    shine: 'M-31-29l9 9M23-30l-8 7',
    sugar: 'M-15-13l4-1M-1-5l2 4M13-12l3-3M14 9l1 4M24 19l4 1M-13 9l-4 1M-25 19l-1 4M26-25l3 1',
  },
  {
    dough: 'M0-31a29 29 0 1 0 .01 0',
    shine: 'M-31-12a33 33 0 0 1 17-20',
    sugar: 'M2-33l4 1M18-25l1 4M29-10l-3 3M28 8l3 2M17 20l-3 3M1 27l-4-1M-17 19l-1 4M-29 5l3 3',
  },
];

/** An iced biscuit: a cross for the first side, a ring for the second. */
export function Biscuit({ side, player }: TokenProps) {
  const { dough, shine, sugar } = BISCUITS[side];
  const layer = (stroke: string, width: number, x: number, y: number) => (
    <path d={dough} style={{ stroke }} stroke-width={width} transform={`translate(${x} ${y})`} />
  );
  return (
    <g class={player.tint} fill="none">
      {layer('#1d2a3a40', 34, 3, 9)}
      {layer('#5c2f1c', 33, 0, 4)}
      {layer('#5c2f1c', 33, 0, 0)}
      {layer('#bb7a3c', 27, 0, 4)}
      {layer('#f0c07c', 27, 0, 0)}
      {layer('var(--shade)', 20, 0, 0.5)}
      {layer('var(--base)', 17, -0.5, -1.5)}
      <path d={shine} style={{ stroke: 'var(--light)' }} stroke-width="3.5" />
      <path d={sugar} stroke="#fffdf4" stroke-width="2.8" />
    </g>
  );
}
