import type { FilePlace, Problems } from '../../core/index.ts';
import { decodeText } from '../decode-text.ts';
import { foldName } from '../fold-name.ts';
import type { PackFile } from '../pack.ts';
import { quote, unknownWord } from '../wording.ts';
import { type Block, blocksOf, MOST_ERRORS } from './blocks.ts';
import type { CatalogSchema, Fields, ValuesOf } from './schema.ts';
import { type Setting, settingsOf } from './settings.ts';

/**
 * One block of a catalog. One with errors is kept, with the values that could be read, so that
 * its name stays known and its other properties can still be checked.
 */
export type CatalogEntry<Values> = {
  /** As it is written. */
  readonly name: string;
  /** The name folded by `foldName`, as references to it are. */
  readonly key: string;
  /** The key of the block that it is `like`. */
  readonly model?: string;
  readonly place: FilePlace;
  /** The line of a property, or the block's first if the block does not write it itself. */
  placeOf(property: keyof Values & string, repeat?: number): FilePlace;
  /** The lines of a repeated property that could be read, even if others have errors. */
  linesOf<Key extends keyof Values & string>(
    property: Key,
  ): { value: ItemOf<Values[Key]>; place: FilePlace }[];
  /** Whether the property is on the block's own lines, rather than taken over or left out. */
  writes(property: keyof Values & string): boolean;
} & (
  | { readonly isSound: true; readonly values: Values }
  | { readonly isSound: false; readonly values: Partial<Values> }
);

type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;

/** A block's settings with those that it takes over from its model. */
interface Resolved {
  readonly block: Block;
  readonly own: ReadonlyMap<string, Setting>;
  readonly all: ReadonlyMap<string, Setting>;
  /** False if the block's model is unknown, so that nothing can be called missing. */
  readonly isComplete: boolean;
}

/**
 * Reads catalog text against a schema, and reports every fault to `problems`. A property with an
 * error is not among its entry's `values`; an optional one that is left out is, as `undefined`.
 *
 * @example
 * const UNIT = {
 *   kind: 'unit',
 *   most: 100,
 *   properties: {
 *     health: field.number({ above: 0, most: 1000 }),
 *     armour: field.whole({ most: 10 }).default(0),
 *   },
 * };
 * for (const unit of readCatalog(pack.require('units.txt'), UNIT, problems)) {
 *   if (unit.isSound) console.log(unit.name, unit.values.health);
 * }
 */
export function readCatalog<F extends Fields>(
  { path: file, bytes }: PackFile,
  schema: CatalogSchema<F>,
  problems: Problems,
): CatalogEntry<ValuesOf<F>>[] {
  const text = problems.attempt(() => decodeText(bytes, file));
  if (text === undefined) return [];

  const earlier = new Map<string, Resolved>();
  const entries: CatalogEntry<ValuesOf<F>>[] = [];
  const errorsBefore = problems.errors;
  for (const block of blocksOf(text, file, schema, problems)) {
    if (problems.errors > errorsBefore + MOST_ERRORS) break;
    const report = (message: string) => problems.error({ file, line: block.line }, message);
    const key = foldName(block.name);
    const namesake = earlier.get(key);
    if (namesake && !block.isGarbled) {
      report(`there is already a block ${quote(block.name)}, on line ${namesake.block.line}`);
    }
    const model = block.model === undefined ? undefined : earlier.get(foldName(block.model));
    if (block.model !== undefined && !model) {
      report(unknownWord(block.model, `an earlier ${schema.kind}`, earlier.keys()));
    }

    const own = settingsOf(block, file, schema, problems);
    const all = new Map([...(model?.all ?? []), ...own]);
    const isComplete = !block.isGarbled && (model?.isComplete ?? block.model === undefined);
    const resolved = { block, own, all, isComplete };
    // What a model lacks was reported there.
    for (const keyword of isComplete && !model ? missing(all, schema) : []) {
      report(`${schema.kind} ${quote(block.name)} needs a "${keyword}" line`);
    }
    if (key === '' || namesake) continue;
    earlier.set(key, resolved);
    entries.push(toEntry(resolved, file, schema));
  }
  return entries;
}

function missing(settings: ReadonlyMap<string, Setting>, { properties }: CatalogSchema): string[] {
  return Object.keys(properties).filter(
    (keyword) => !settings.has(keyword) && !properties[keyword].traits.fallback,
  );
}

function toEntry<F extends Fields>(
  { block, own, all, isComplete }: Resolved,
  file: string,
  { properties }: CatalogSchema<F>,
): CatalogEntry<ValuesOf<F>> {
  const values: Record<string, unknown> = {};
  for (const [keyword, field] of Object.entries(properties)) {
    const setting = all.get(keyword);
    if (setting && !setting.hasError) {
      values[keyword] = 'most' in field ? setting.values : setting.values[0];
    } else if (!setting && isComplete && field.traits.fallback) {
      values[keyword] = field.traits.fallback.value;
    }
  }
  return {
    name: block.name,
    key: foldName(block.name),
    model: block.model === undefined ? undefined : foldName(block.model),
    place: { file, line: block.line },
    placeOf: (keyword, repeat = 0) => ({
      file,
      line: own.get(keyword)?.lines[repeat] ?? block.line,
    }),
    linesOf: (keyword) =>
      (all.get(keyword)?.values ?? []).map((value, at) => ({
        value: value as never,
        place: { file, line: own.get(keyword)?.valueLines[at] ?? block.line },
      })),
    writes: (keyword) => own.has(keyword),
    isSound: Object.keys(values).length === Object.keys(properties).length,
    // Each value came from its own field's parser, which the compiler cannot follow by keyword.
    values: values as ValuesOf<F>,
  };
}
