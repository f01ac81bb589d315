import { listUnderWay, type UnderWay } from '../storage/index.ts';
import { useHost, useOpened } from '../ui/index.ts';
import { useVenue } from './venue.ts';

/** The games under way, the latest first, once the store has answered. */
export function useUnderWay(saveKey: string): UnderWay[] | undefined {
  const { store } = useHost();
  const { parts, fail } = useVenue();
  const found = useOpened(() => listUnderWay(store, saveKey), fail, [saveKey]);
  return found?.filter(({ level }) => parts.game.levels.some(({ id }) => id === level));
}
