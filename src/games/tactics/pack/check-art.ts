import type { Problems } from 'gridwright/core';
import { type Pack, readSheet } from 'gridwright/formats';
import type { Lore } from './lore.ts';

/** Reads each sprite sheet that a unit or a speaker would be drawn from, to find its faults early. */
export function checkArt(pack: Pack, { units, speakers }: Lore, problems: Problems): void {
  const stems = new Set([
    ...[...units].flatMap(([name, { look }]) => [name, look ?? name]),
    ...[...speakers.values()].map(({ portrait }) => `portrait-${portrait}`),
  ]);
  for (const stem of stems) {
    problems.attempt(() => {
      const file = pack.find(`${stem}.json`);
      if (!file || readSheet(file).pictureIn(pack)) return;
      problems.error(
        { file: file.path },
        `the sheet's picture is missing; put ${stem}.png beside it`,
      );
    });
  }
}
