import type { Pack } from 'gridwright/formats';
import type { Cell } from 'gridwright/grid';
import { Gallery } from 'gridwright/stage';
import { useMemo } from 'preact/hooks';
import { isAt, type Rows } from './pushing.ts';
import { inSight, type State } from './rules.ts';

const PICTURES = ['floor', 'wall', 'plate', 'crate', 'hero'];
const GROUND: Record<string, string> = { '#': 'wall', o: 'plate' };

/** The cellar, drawn from the state alone: what is lit, what is remembered, and the dark. */
export function Board({ rows, state, pack }: { rows: Rows; state: State; pack: Pack }) {
  const addresses = useMemo(() => {
    const gallery = new Gallery([pack]);
    return new Map(PICTURES.map((name) => [name, gallery.drawing(name)?.url()]));
  }, [pack]);
  const lit = inSight(rows, state);

  function picture(name: string, cell: Cell, key: string | number) {
    const light = lit.some(isAt(cell)) ? 1 : state.known.includes(`${cell.x} ${cell.y}`) ? 0.3 : 0;
    const style = { translate: `${cell.x}px ${cell.y}px`, opacity: light };
    return <image key={key} href={addresses.get(name)} width={1.01} height={1.01} style={style} />;
  }
  return (
    <svg
      class="board"
      viewBox={`0 0 ${rows[0].length} ${rows.length}`}
      role="img"
      aria-label="The cellar"
    >
      {rows.map((row, y) =>
        [...row].map((tile, x) => picture(GROUND[tile] ?? 'floor', { x, y }, `${x} ${y}`)),
      )}
      {state.crates.map((crate, at) => picture('crate', crate, at))}
      {picture('hero', state.hero, 'hero')}
    </svg>
  );
}
