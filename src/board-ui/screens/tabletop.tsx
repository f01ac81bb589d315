const THINGS = ['teacup', 'biscuits', 'pencils', 'leaves', 'candle'];

/** The lamplit table, and what lies about on it. */
export function Tabletop({ scene }: { scene: 'title' | 'game' }) {
  return (
    <div class={`tabletop under-${scene}`}>
      {THINGS.map((thing) => (
        <i key={thing} class={thing} />
      ))}
    </div>
  );
}
