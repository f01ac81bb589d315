import { Thumbnail } from 'gridwright/ui';
import type { Art } from '../art.ts';

export function Price({ art, cost, gold }: { art: Art; cost: number; gold: number }) {
  return (
    <span class={`price ${cost > gold ? 'too-dear' : ''}`}>
      <Thumbnail picture={art.things.coin} />
      {cost}
    </span>
  );
}
