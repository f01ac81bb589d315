import { boardGame } from 'gridwright/board';
import { mind } from './bots/mind.ts';
import { board } from './rules/rules.ts';
import { LEVELS, parseSizeData, readSize } from './rules/size.ts';

export const dots = boardGame({
  id: 'dots',
  version: 1,
  levels: LEVELS,
  parseData: parseSizeData,
  parseSize: readSize,
  board,
  mind,
});
