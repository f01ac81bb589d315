import { fromBase64, toBase64 } from './base64.ts';
import { fold, isTypedArrayName, TYPED_ARRAYS } from './plain-data.ts';

/** What `JSON.stringify` writes whole. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
type JsonObject = { readonly [key: string]: Json };

/**
 * Plain data as JSON, with nothing lost. What JSON cannot say becomes `{"$": kind, "value": …}`,
 * and so does an object that has a `$` of its own.
 */
export function serialise(value: unknown): Json {
  return fold<Json>(value, {
    primitive(primitive): Json {
      if (primitive === undefined) return { $: 'undefined' };
      if (Object.is(primitive, -0)) return { $: 'number', value: '-0' };
      const isOdd = typeof primitive === 'number' && !Number.isFinite(primitive);
      return isOdd ? { $: 'number', value: String(primitive) } : primitive;
    },
    typedArray: (array, name) => ({
      $: name,
      value: toBase64(new Uint8Array(array.buffer, array.byteOffset, array.byteLength)),
    }),
    array: (items) => items,
    object: (entries) =>
      entries.some(([key]) => key === '$')
        ? { $: 'object', value: entries }
        : Object.fromEntries(entries),
  });
}

/** The inverse of `serialise`. */
export function deserialise(json: Json): unknown {
  if (json === null || typeof json !== 'object') return json;
  if (Array.isArray(json)) return json.map(deserialise);

  const { $: kind, value } = json as JsonObject;
  if (kind === undefined) return deserialiseEntries(Object.entries(json));
  if (kind === 'object') return deserialiseEntries(value as [string, Json][]);
  if (kind === 'undefined') return undefined;
  if (kind === 'number') return Number(value);
  if (typeof kind === 'string' && isTypedArrayName(kind)) {
    return new TYPED_ARRAYS[kind](fromBase64(String(value)).buffer);
  }
  throw new TypeError(`${JSON.stringify(kind)} is not a kind of saved value`);
}

function deserialiseEntries(entries: [string, Json][]): unknown {
  return Object.fromEntries(entries.map(([key, item]) => [key, deserialise(item)]));
}
