/** The typed arrays that a state may hold, by name. */
export const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

export type TypedArrayName = keyof typeof TYPED_ARRAYS;
export type TypedArray = InstanceType<(typeof TYPED_ARRAYS)[TypedArrayName]>;
export type Primitive = undefined | null | boolean | number | string;

/** What to make of each kind of plain data. */
export interface Fold<Result> {
  primitive(value: Primitive): Result;
  typedArray(array: TypedArray, name: TypedArrayName): Result;
  array(items: Result[]): Result;
  object(entries: [key: string, value: Result][]): Result;
}

const KINDS_ADVICE = 'Use objects, arrays, typed arrays, numbers, strings and booleans.';
const SHARED_ADVICE = 'Refer to it by an id or an index, or give each place a copy.';

/**
 * The one walk over plain data, from the leaves up. Checking, hashing and serialising all use it,
 * so they agree on what a state may hold.
 */
export function fold<Result>(root: unknown, how: Fold<Result>): Result {
  const path: (string | number)[] = [];
  const met = new Set<unknown>();

  function child(key: string | number, value: unknown): Result {
    path.push(key);
    const result = visit(value);
    path.pop();
    return result;
  }

  function visit(value: unknown): Result {
    if (isPrimitive(value)) return how.primitive(value);
    // A copy would make two things of one, and the game would then go another way.
    if (met.has(value))
      throw notPlain(path, 'an object that is also held elsewhere', SHARED_ADVICE);
    met.add(value);
    if (Array.isArray(value)) return how.array(Array.from(value, (item, at) => child(at, item)));
    const name: string = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
    if (name === 'Object') {
      const entries = Object.entries(value as object);
      return how.object(entries.map(([key, item]) => [key, child(key, item)]));
    }
    if (isTypedArrayName(name)) return how.typedArray(value as TypedArray, name);
    throw notPlain(path, `a ${name}`, KINDS_ADVICE);
  }

  return visit(root);
}

/** A deep copy of plain data. */
export function copy<T>(value: T): T {
  fold(value, ONLY_CHECK);
  return quickCopy(value);
}

const ONLY_CHECK: Fold<void> = { primitive() {}, typedArray() {}, array() {}, object() {} };

/**
 * A copy without the checks, which take most of the time. It is for data that has been or will be
 * found plain. Spreading keeps each object's layout in the JavaScript engine, and so the rules' speed.
 */
export function quickCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(quickCopy) as T;
  if (ArrayBuffer.isView(value)) return (value as unknown as TypedArray).slice() as T;
  const copied = { ...value };
  for (const key in copied)
    if (typeof copied[key] === 'object') copied[key] = quickCopy(copied[key]);
  return copied;
}

/** Roughly how many bytes a copy takes. */
export function sizeOf(value: unknown): number {
  return fold<number>(value, {
    primitive: (primitive) => 8 + (typeof primitive === 'string' ? primitive.length : 0),
    typedArray: (array) => 96 + array.byteLength,
    array: (items) => items.reduce((sum, size) => sum + size, 32),
    object: (entries) => entries.reduce((sum, [, size]) => sum + size, 32),
  });
}

export function isTypedArrayName(name: string): name is TypedArrayName {
  return Object.hasOwn(TYPED_ARRAYS, name);
}

function isPrimitive(value: unknown): value is Primitive {
  const type = typeof value;
  return value == null || type === 'number' || type === 'string' || type === 'boolean';
}

function notPlain(path: readonly (string | number)[], what: string, advice: string): TypeError {
  return new TypeError(
    `${['state', ...path].join('.')} is ${what}, which cannot be saved. ${advice}`,
  );
}
