import { Portrait, Thumbnail } from 'gridwright/ui';
import { type Level, SIDES } from '../../rules/level.ts';
import type { Dressed } from '../art.ts';
import type { Venue } from '../venue.ts';

interface FaceProps {
  readonly venue: Venue;
  readonly level: Level;
  readonly unit: Dressed;
  readonly mood?: string;
  readonly isTalking?: boolean;
}

/** A unit's portrait in a frame of its side's colour, or its figure if it has none. */
export function Face({ venue: { art }, level, unit, mood, isTalking }: FaceProps) {
  const portrait = art.portraitOf(unit.type);
  const figure = art.figureOf(level, unit)?.still;
  return (
    <div class={`face-frame ${SIDES[unit.side]}`}>
      {portrait ? (
        <Portrait key={unit.type} art={portrait} {...{ mood, isTalking }} />
      ) : (
        figure && <Thumbnail picture={figure} />
      )}
    </div>
  );
}
