import type { Problems } from '../../core/index.ts';
import { foldName } from '../fold-name.ts';
import { suggest } from '../suggest.ts';
import { unknownWord } from '../wording.ts';
import { BadValue } from './bad-value.ts';
import { type Block, MOST_ERRORS } from './blocks.ts';
import { aKind, type CatalogSchema } from './schema.ts';
import { valueIn } from './statements.ts';

/** What a block says for one property: a value for each of its lines, unless one has an error. */
export interface Setting {
  readonly values: unknown[];
  /** The line of each value, and of each statement, which may have given none. */
  readonly valueLines: number[];
  readonly lines: number[];
  hasError: boolean;
}

/** Reads a block's own lines into settings, by keyword. */
export function settingsOf(
  block: Block,
  file: string,
  schema: CatalogSchema,
  problems: Problems,
): Map<string, Setting> {
  const keywords = Object.keys(schema.properties);
  const settings = new Map<string, Setting>();
  const misspelt = new Map<string, Setting>();
  const errorsBefore = problems.errors;

  for (const statement of block.statements) {
    if (problems.errors > errorsBefore + MOST_ERRORS) break;
    const { line } = statement;
    const keyword = foldName(statement.keyword);
    if (!keywords.includes(keyword)) {
      const message = unknownWord(statement.keyword, `a property of ${aKind(schema)}`, keywords);
      problems.error({ file, line }, message);
      const meant = suggest(keyword, keywords);
      if (meant) misspelt.set(meant, { values: [], valueLines: [], lines: [line], hasError: true });
      continue;
    }

    const field = schema.properties[keyword];
    const setting = settings.get(keyword) ?? {
      values: [],
      valueLines: [],
      lines: [],
      hasError: false,
    };
    settings.set(keyword, setting);
    const count = setting.lines.push(line);
    try {
      if ('most' in field) {
        if (count > field.most + 1) continue;
        if (count > field.most) {
          throw new BadValue(`this is one "${keyword}" too many: the limit is ${field.most}`);
        }
      } else if (count > 1) {
        throw new BadValue(`"${keyword}" is given twice; it is also on line ${setting.lines[0]}`);
      }
      const text = valueIn(statement, field.traits.isProse);
      if (text === '') throw new BadValue(`"${keyword}" needs a value after it`);
      setting.values.push(field.parse(text, `"${keyword}"`));
      setting.valueLines.push(line);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      problems.error({ file, line }, error.message);
      setting.hasError = true;
    }
  }
  // A misspelt property has had its message, and must not be reported as missing too.
  return new Map([...misspelt, ...settings]);
}
