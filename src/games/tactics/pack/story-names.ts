import { foldName } from 'gridwright/formats';
import type { Story } from 'gridwright/story';
import type { Level, Placement } from '../rules/level.ts';
import type { Cue } from './cue.ts';

/** Ink minds the case of a name, and a catalog does not. */
export function spelledAsIn(known: readonly string[], name: string): string {
  if (known.includes(name)) return name;
  return known.find((other) => foldName(other) === foldName(name)) ?? name;
}

/** A battle whose knots and flags are spelled as in the story. */
export function withStorysNames<Battle extends { data: Level; cues: readonly Cue[] }>(
  battle: Battle,
  story: Story<unknown> | undefined,
): Battle {
  if (!story) return battle;
  const respell = (placement: Placement): Placement => {
    const { condition } = placement;
    if (!condition) return placement;
    const flag = spelledAsIn(story.variables, condition.flag);
    return { ...placement, condition: { ...condition, flag } };
  };
  return {
    ...battle,
    data: { ...battle.data, placements: battle.data.placements.map(respell) },
    cues: battle.cues.map((cue) => ({ ...cue, knot: spelledAsIn(story.knots, cue.knot) })),
  };
}
