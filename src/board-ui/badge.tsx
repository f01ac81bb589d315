import type { Point } from '../math/index.ts';
import type { MoveMark } from './contract.ts';

const SIGNS: Record<MoveMark['kind'], string> = {
  hint: 'M0-11l3.2 6.8 7.4 1-5.4 5.1 1.4 7.4L0 5.7l-6.6 3.6 1.4-7.4-5.4-5.1 7.4-1Z',
  played: 'M-5-8 9 0-5 8Z',
  mistake: 'M-8-5l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5Z',
  better: 'M-10 1l3-3 4 4L7-8l3 3L-3 8Z',
};

/**
 * The sign of a mark, so that colour is not its only one. For the rest of a mark, the class
 * `mark` with its kind sets `--base` and `--edge`.
 */
export function Badge({
  kind,
  x,
  y,
  scale = 1,
}: Point & Pick<MoveMark, 'kind'> & { scale?: number }) {
  return (
    <g class={`badge mark ${kind}`} transform={`translate(${x} ${y}) scale(${scale})`}>
      <circle r="16" />
      <path d={SIGNS[kind]} />
    </g>
  );
}
