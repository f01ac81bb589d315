import type { Problems } from '../../core/index.ts';
import { foldName } from '../fold-name.ts';
import { LIMIT } from '../limits.ts';
import { suggest } from '../suggest.ts';
import { quote, unknownWord } from '../wording.ts';
import { aKind, type CatalogSchema } from './schema.ts';
import { type Statement, statementsOf, valueIn } from './statements.ts';

/** Far more than are listed. Past this a file is junk, and each suggestion takes time. */
export const MOST_ERRORS = 1000;

/** A block as it is written, before its properties mean anything. */
export interface Block {
  /** Empty if the block has none. */
  readonly name: string;
  /** The name after `like`. */
  readonly model?: string;
  /** Whether an error leaves it unknown what else the block was meant to have. */
  isGarbled: boolean;
  readonly line: number;
  readonly statements: Statement[];
}

/** Groups a catalog's statements into blocks, reporting the faults of their first lines. */
export function* blocksOf(
  text: string,
  file: string,
  schema: CatalogSchema,
  problems: Problems,
): Generator<Block> {
  const { kind, most } = schema;
  const mostStatements = capacityOf(schema) + MOST_ERRORS;
  let block: Block | undefined;
  let count = 0;
  let hasStrayLines = false;

  for (const statement of statementsOf(text)) {
    const report = (message: string) => problems.error({ file, line: statement.line }, message);
    if (statement.keyword.length + statement.rest.length > LIMIT.lineLength) {
      report(`this line is longer than the limit of ${LIMIT.lineLength} characters`);
      if (block) block.isGarbled = true;
      else hasStrayLines = true;
      continue;
    }
    const keyword = foldName(statement.keyword);
    if (keyword === kind || isMisspeltKind(statement, schema)) {
      if (block) yield block;
      if (++count > most) {
        report(`this is one ${kind} too many: the limit is ${most} in a file`);
        return;
      }
      if (keyword !== kind) report(unknownWord(statement.keyword, 'a kind of block', [kind]));
      block = openBlock(statement, schema, report);
    } else if (!block) {
      const fault = `${quote(statement.keyword)} comes before the first block`;
      if (!hasStrayLines) report(`${fault}; start with "${kind} <name>"`);
      hasStrayLines = true;
    } else if (keyword === 'like') {
      report(`"like" belongs on the block's first line, after its name`);
      block.isGarbled = true;
    } else if (block.statements.length < mostStatements) {
      block.statements.push(statement);
    } else {
      // The lines that were kept are sure to have errors, so the rest of the file can wait.
      block.isGarbled = true;
      break;
    }
  }
  if (block) yield block;
  else if (!hasStrayLines)
    problems.error({ file }, `the file has no ${kind}; start one with "${kind} <name>"`);
}

/** The most lines that a block without errors can have. */
function capacityOf({ properties }: CatalogSchema): number {
  return Object.values(properties).reduce(
    (sum, field) => sum + ('most' in field ? field.most : 1),
    0,
  );
}

/** Taken for a property, `towr cannon` would make every line after it a repeat. */
function isMisspeltKind({ keyword, standsApart }: Statement, schema: CatalogSchema): boolean {
  const { kind, properties } = schema;
  return standsApart && suggest(keyword, [...Object.keys(properties), kind]) === kind;
}

function openBlock(
  statement: Statement,
  schema: CatalogSchema,
  report: (message: string) => void,
): Block {
  const heading = valueIn(statement).replace(/:$/, '').trim();
  const [name, like, model, ...extra] = heading.normalize('NFC').split(/\s+/, 4);
  const block = { name, line: statement.line, statements: [] };
  if (name !== '' && like === undefined) return { ...block, isGarbled: false };
  if (model !== undefined && foldName(like) === 'like' && extra.length === 0) {
    return { ...block, model, isGarbled: false };
  }
  const forms = `"${schema.kind} <name>" or "${schema.kind} <name> like <other>"`;
  report(`${aKind(schema)} starts with ${forms}, where a name is one word`);
  return { ...block, isGarbled: true };
}
