import type { FilePlace, Problems } from 'gridwright/core';
import { quote, unknownWord } from 'gridwright/formats';
import type { Story } from 'gridwright/story';
import { tileFault } from './check-battle.ts';
import type { Direction } from './directions.ts';
import type { Placed } from './drawn-map.ts';
import type { Ground } from './ground.ts';
import type { Named } from './named.ts';
import type { BattleEntry } from './read-battles.ts';
import { spelledAsIn } from './story-names.ts';

export interface Staged {
  readonly entry: BattleEntry;
  readonly ground?: Ground;
  readonly placed: readonly Placed[];
}

/** The story's variable that says whether a kind of unit has fallen in the latest battle. */
export function fellVariable(unit: string): string {
  return `fell_${unit.replaceAll('-', '_')}`;
}

/** Holds battles and the story to each other. `story` is missing if the pack has none. */
export function checkStory(
  story: Story<Direction> | undefined,
  battles: readonly Staged[],
  units: Named<unknown>,
  problems: Problems,
): void {
  const refer = (place: FilePlace, name: string, what: string, known: readonly string[] = []) => {
    if (!story) problems.error(place, `${quote(name)} would be ${what}, but there is no story.ink`);
    else if (!known.includes(spelledAsIn(known, name)))
      problems.error(place, unknownWord(name, `${what} of the story`, known));
  };

  for (const { entry, ground, placed } of battles) {
    for (const { placement, place } of placed) {
      if (placement.condition)
        refer(place, placement.condition.flag, 'a variable', story?.variables);
    }
    for (const { value, place: written } of entry.linesOf('scene')) {
      const knot = spelledAsIn(story?.knots ?? [], value.knot);
      refer(written, knot, 'a knot', story?.knots);
      for (const { direction, place } of story?.directions.filter((one) => one.knot === knot) ??
        []) {
        const fault =
          direction.verb === 'battle'
            ? `${quote(knot)} is played during a battle, so it cannot start one`
            : direction.verb === 'place' && ground && tileFault(ground, direction.arrival.at);
        if (fault) problems.error(place, fault);
      }
    }
  }

  if (!story || !units) return;
  // Units that a knot places before its battle come on when that begins.
  for (const [index, { direction, place, knot }] of story.directions.entries()) {
    if (direction.verb !== 'place') continue;
    const next = story.directions.find(
      (one, at) => at > index && one.knot === knot && one.direction.verb === 'battle',
    )?.direction;
    const ground = battles.find(
      ({ entry }) => next?.verb === 'battle' && entry.name === next.id,
    )?.ground;
    const fault = ground && tileFault(ground, direction.arrival.at);
    if (fault) problems.error(place, fault);
  }
  const known = [...units.keys()].map(fellVariable);
  for (const name of story.variables.filter(
    (one) => one.startsWith('fell_') && !known.includes(one),
  )) {
    problems.warn({ file: story.file }, `${unknownWord(name, 'about any unit', known)}`);
  }
}
