import type { Choice } from 'inkjs/compiler/Parser/ParsedHierarchy/Choice';
import type { Conditional } from 'inkjs/compiler/Parser/ParsedHierarchy/Conditional/Conditional';
import type { Divert } from 'inkjs/compiler/Parser/ParsedHierarchy/Divert/Divert';
import type { FunctionCall } from 'inkjs/compiler/Parser/ParsedHierarchy/FunctionCall';
import type { Knot } from 'inkjs/compiler/Parser/ParsedHierarchy/Knot';
import type { ParsedObject as Node } from 'inkjs/compiler/Parser/ParsedHierarchy/Object';
import type { Sequence } from 'inkjs/compiler/Parser/ParsedHierarchy/Sequence/Sequence';
import type { Tag } from 'inkjs/compiler/Parser/ParsedHierarchy/Tag';
import type { Text } from 'inkjs/compiler/Parser/ParsedHierarchy/Text';
import type { VariableAssignment } from 'inkjs/compiler/Parser/ParsedHierarchy/Variable/VariableAssignment';

export type { Story as Tree } from 'inkjs/compiler/Parser/ParsedHierarchy/Story';
export type { Node };

/** The nodes of Ink's syntax tree, by `typeName`. Its bundle does not export their classes. */
export interface Nodes {
  Choice: Choice;
  Conditional: Conditional;
  Divert: Divert;
  EXTERNAL: Node;
  Function: Knot;
  FunctionCall: FunctionCall;
  Knot: Knot;
  LIST: VariableAssignment;
  Sequence: Sequence;
  String: Node;
  Tag: Tag;
  Text: Text;
  VAR: VariableAssignment;
}

export function as<Type extends keyof Nodes>(
  node: Node | null | undefined,
  type: Type,
): Nodes[Type] | undefined {
  return node?.typeName === type ? (node as Nodes[Type]) : undefined;
}

/** The nodes of a type at or under `node`, in the order of the source. */
export function findAll<Type extends keyof Nodes>(
  node: Node,
  type: Type,
  found: Nodes[Type][] = [],
): Nodes[Type][] {
  const match = as(node, type);
  if (match) found.push(match);
  for (const child of node.content) findAll(child, type, found);
  return found;
}

export function lineOf(node: Node): number | undefined {
  return node.debugMetadata?.startLineNumber;
}

/** The knot or function that a node is in, or '' above the first. */
export function knotOf(node: Node | null): string {
  if (!node) return '';
  return (as(node, 'Knot') ?? as(node, 'Function'))?.name ?? knotOf(node.parent);
}
