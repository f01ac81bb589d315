import { LIMIT } from '../limits.ts';
import type { Properties, PropertyValue } from './model.ts';
import { isRecord, type Part } from './part.ts';

export const NO_PROPERTIES: Properties = new Map();

/** The custom properties of a map, layer, tileset, tile or object. */
export function readProperties(owner: Part, depth = 0): Properties {
  if (!owner.has('properties')) return NO_PROPERTIES;
  // Before Tiled 1.2, JSON had a record of values in place of a list.
  if (isRecord(owner.raw.properties)) return readMembers(owner, 'properties', depth);
  return new Map(
    owner.each(
      'properties',
      (property) => [property.text('name'), readTyped(property, depth)] as const,
    ),
  );
}

/** `own` laid over `inherited`. Most objects have only one of them, and then share it. */
export function overlay(inherited: Properties, own: Properties): Properties {
  if (inherited.size === 0) return own;
  return own.size === 0 ? inherited : new Map([...inherited, ...own]);
}

function readTyped(property: Part, depth: number): PropertyValue {
  checkDepth(property, depth);
  switch (property.text('type', '')) {
    case 'int':
    case 'object':
      return property.whole('value', -Infinity, 0);
    case 'float':
      return property.number('value', 0);
    case 'bool':
      return property.flag('value', false);
    case 'class':
      return property.has('value')
        ? readMembers(property, 'value', depth + 1)
        : readProperties(property, depth + 1);
    default:
      return readPlain(property, 'value', depth);
  }
}

function readMembers(owner: Part, key: string, depth: number): Properties {
  checkDepth(owner, depth);
  const members = owner.part(key);
  if (!members) return NO_PROPERTIES;
  return new Map(Object.keys(members.raw).map((name) => [name, readPlain(members, name, depth)]));
}

/** A value whose type shows in the value itself. */
function readPlain(owner: Part, key: string, depth: number): PropertyValue {
  const value = owner.raw[key];
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (Array.isArray(value)) return owner.parts(key).map((item) => readTyped(item, depth + 1));
  return isRecord(value) ? readMembers(owner, key, depth + 1) : owner.text(key, '');
}

function checkDepth(property: Part, depth: number): void {
  if (depth <= LIMIT.nesting) return;
  throw property.error(`properties are nested deeper than the limit of ${LIMIT.nesting}`);
}
