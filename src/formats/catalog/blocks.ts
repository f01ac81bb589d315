import type { Problems } from '../../core/index.ts';
import { foldName } from '../fold-name.ts';
import { suggest } from '../suggest.ts';
import { quote, unknownWord } from '../wording.ts';
import { aKind, type Schema } from './schema.ts';
import { type Statement, statementsOf, valueIn } from './statements.ts';

/** A block as it is written, before its properties mean anything. */
export interface Block {
  /** Empty if the block has none. */
  readonly name: string;
  /** The name after `like`. */
  readonly model?: string;
  /** Whether the first line has an error, so that what the block takes over is not known. */
  readonly isGarbled: boolean;
  readonly line: number;
  readonly statements: Statement[];
}

/** Groups a catalog's statements into blocks, reporting the faults of their first lines. */
export function blocksOf(text: string, file: string, schema: Schema, problems: Problems): Block[] {
  const { kind, most } = schema;
  const blocks: Block[] = [];
  let hasStrayLines = false;
  for (const statement of statementsOf(text)) {
    const report = (message: string) => problems.error({ file, line: statement.line }, message);
    const isMisspelt = isMisspeltKind(statement, schema);
    if (isMisspelt || foldName(statement.keyword) === kind) {
      if (blocks.length === most) {
        report(`this is one ${kind} too many: the limit is ${most} in a file`);
        break;
      }
      if (isMisspelt) report(unknownWord(statement.keyword, 'a kind of block', [kind]));
      blocks.push(openBlock(statement, schema, report));
    } else if (blocks.length > 0) {
      blocks[blocks.length - 1].statements.push(statement);
    } else if (!hasStrayLines) {
      hasStrayLines = true;
      report(
        `${quote(statement.keyword)} comes before the first block; start with "${kind} <name>"`,
      );
    }
  }
  if (blocks.length === 0 && !hasStrayLines) {
    problems.error({ file }, `the file has no ${kind}; start one with "${kind} <name>"`);
  }
  return blocks;
}

/** Taken for a property, `towr cannon` would make every line after it a repeat. */
function isMisspeltKind({ keyword, standsApart }: Statement, schema: Schema): boolean {
  if (!standsApart || foldName(keyword) === schema.kind) return false;
  return suggest(keyword, [...Object.keys(schema.properties), schema.kind]) === schema.kind;
}

function openBlock(statement: Statement, schema: Schema, report: (message: string) => void): Block {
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
