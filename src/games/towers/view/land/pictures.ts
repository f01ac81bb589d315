import type { Landscape } from '../../pack/landscapes.ts';
import { CROWD_PICTURES } from './crowd.ts';
import { LOOKS } from './looks.ts';

/** Every picture that `placeScenery` may name in a landscape. */
export function sceneryPictures(landscape: Landscape): readonly string[] {
  const { cast, country } = LOOKS[landscape];
  const pictures = Object.values(cast).filter((picture) => picture !== undefined);
  return [...new Set(pictures), ...(country ? [] : CROWD_PICTURES)];
}
