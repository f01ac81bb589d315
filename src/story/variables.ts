import type { Container } from 'inkjs/engine/Container';
import type { InkList } from 'inkjs/engine/InkList';
import type { AbstractValue } from 'inkjs/engine/Value';
import type { SavedValue, WholeBookmark } from './bookmark.ts';
import type { InkStory } from './ink.ts';

/** inkjs's `ValueType`. */
const TYPE = { decimal: 1, list: 2, divert: 4 };

function inkValueOf(ink: InkStory, name: string): AbstractValue {
  return ink.variablesState.GetVariableWithName(name) as AbstractValue;
}

/** A list or a divert is given as text. */
export function plainValueOf(ink: InkStory, name: string): boolean | number | string {
  const value: boolean | number | string | object = inkValueOf(ink, name).valueObject ?? '';
  return typeof value === 'object' ? String(value) : value;
}

/** By name alone, so that the value can be put into an edited story. */
export function savedValueOf(ink: InkStory, name: string): SavedValue {
  const type: number = inkValueOf(ink, name).valueType;
  if (type === TYPE.list) {
    const list: InkList = inkValueOf(ink, name).valueObject;
    const items = [...list.keys()].map((key) => {
      const { originName, itemName } = JSON.parse(key);
      return `${originName}.${itemName}`;
    });
    return { items, lists: [...new Set(list.originNames)] };
  }
  const value = plainValueOf(ink, name);
  if (type === TYPE.divert) return { divert: String(value) };
  const isDecimal = type === TYPE.decimal || (typeof value === 'number' && !Number.isFinite(value));
  return isDecimal ? { decimal: String(value) } : value;
}

/** Gives each variable that the story has its saved value, as far as that still means anything. */
export function restoreVariables(ink: InkStory, saved: WholeBookmark['variables']): void {
  const { variablesState } = ink;
  const known = saved.filter(([name]) => variablesState.GlobalVariableExistsWithName(name));
  const tokens: Record<string, unknown> = Object.create(null);
  for (const [name, value] of known) tokens[name] = tokenOf(ink, value);
  variablesState.SetJsonToken(tokens);
  for (const [name, value] of known) {
    if (typeof value !== 'object' || !('decimal' in value)) continue;
    variablesState.SetGlobal(name, inkValueOf(ink, name).Cast(TYPE.decimal));
  }
}

/** The value as Ink's own saves have it, or nothing if it is to be the story's initial one. */
function tokenOf(ink: InkStory, value: SavedValue): unknown {
  if (typeof value === 'string') return `^${value}`;
  if (typeof value !== 'object') return value;
  if ('decimal' in value) return Number(value.decimal) || 0;
  if ('divert' in value) return hasPath(ink, value.divert) ? { '^->': value.divert } : undefined;

  const definitionOf = (name: string) =>
    ink.listDefinitions?.TryListGetDefinition(name, null).result;
  const ranks = value.items.flatMap((item) => {
    const [listName, itemName] = item.split('.');
    const definition = definitionOf(listName);
    if (!definition?.ContainsItemWithName(itemName)) return [];
    return [[item, definition._itemNameToValues.get(itemName)]];
  });
  return { list: Object.fromEntries(ranks), origins: value.lists.filter(definitionOf) };
}

function hasPath(ink: InkStory, path: string): boolean {
  let found: Partial<Container> | undefined = ink.mainContentContainer;
  for (const part of path.split('.')) {
    found = /^\d+$/.test(part) ? found?.content?.[Number(part)] : found?.namedContent?.get(part);
  }
  return found !== undefined;
}
