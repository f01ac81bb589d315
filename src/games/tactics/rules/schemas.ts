import * as z from 'zod/mini';
import { MOST } from './level.ts';

export const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

export const listOf = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.array(item).check(z.maxLength(most));

export const tile = z.tuple([whole(0, MOST.side), whole(0, MOST.side)]);
