import { legalMoves } from '../search/index.ts';
import type { Position } from './contract.ts';

/** The legal move with this name, in any letter case and spacing. */
export function moveNamed(position: Position, name: string): number | undefined {
  const wanted = fold(name);
  return legalMoves(position).find((move) => fold(position.nameOf(move)) === wanted);
}

/** The names of the legal moves. */
export function moveNames(position: Position): string[] {
  return legalMoves(position).map((move) => position.nameOf(move));
}

/** Digits that stand apart are never joined into another number. */
function fold(name: string): string {
  return name
    .replace(/(\d)\s+(?=\d)/g, '$1_')
    .replace(/\s/g, '')
    .toLowerCase();
}
