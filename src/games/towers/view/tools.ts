import type { Cell } from 'gridwright/grid';
import type { Command } from '../rules/commands.ts';
import type { Level } from '../rules/level.ts';

/** What the player has in hand, to be used on the next tile that is picked. */
export type Tool =
  | { readonly type: 'build' | 'cast'; readonly kind: number }
  | { readonly type: 'rally'; readonly from: Cell };

export function commandFor({ towers, spells }: Level, tool: Tool, { x, y }: Cell): Command {
  if (tool.type === 'rally') return { type: 'rally', at: [tool.from.x, tool.from.y], to: [x, y] };
  return tool.type === 'build'
    ? { type: 'build', at: [x, y], tower: towers[tool.kind].name }
    : { type: 'cast', at: [x, y], spell: spells[tool.kind].name };
}

export function isSameTool(a: Tool | undefined, b: Tool): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
