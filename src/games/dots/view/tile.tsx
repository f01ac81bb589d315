import type { TokenProps } from 'gridwright/board-ui';

const PETALS = Array.from({ length: 10 }, (_, at) => {
  const angle = (at + 1) * 0.2 * Math.PI;
  return `A9 9 0 0 1 ${(25 * Math.cos(angle)).toFixed(1)} ${(25 * Math.sin(angle)).toFixed(1)}`;
});

/** A rosette among dots, or a shield among stripes: two owners may share an initial. */
const STYLES = [
  {
    crest: `M25 0${PETALS.join('')}Z`,
    pattern: 'M-31-31h.1M31-31h.1M-31 29h.1M31 29h.1M0-37h.1M-37 0h.1M37 0h.1',
    width: 7,
  },
  {
    crest: 'M0-30q11 7 25 6v24q0 20-25 31q-25-11-25-31v-24q14 1 25-6Z',
    pattern: 'M-37-22l15-15M-37 0 0-37M-37 22l59-59M-33 35l70-70M-13 35l50-50M9 35 37 7',
    width: 4,
  },
];

/** A box that has been won: a glazed tile with its owner's initial. */
export function Tile({ side, player }: TokenProps) {
  const { crest, pattern, width } = STYLES[side];
  const [initial] = player.name.toUpperCase();
  return (
    <g class={`tile ${player.tint}`}>
      <rect class="lip" x="-45" y="-45" width="90" height="90" rx="11" />
      <rect class="glaze" x="-45" y="-45" width="87" height="84" rx="11" />
      <path class="pattern" d={pattern} stroke-width={width} />
      <path class="crest-shadow" d={crest} transform="translate(1.5 3)" />
      <path class="crest" d={crest} />
      <text y="11">{initial}</text>
    </g>
  );
}
