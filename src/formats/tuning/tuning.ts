import type { CatalogSchema } from '../catalog/schema.ts';
import { decodeText } from '../decode-text.ts';
import type { Pack } from '../pack.ts';
import type { TableSchema } from '../table-schema.ts';
import { catalogFigures } from './catalog-figures.ts';
import type { Figure, FigureLine } from './model.ts';
import { tableFigures } from './table-figures.ts';

/** A figure that can be turned. Its id lasts through edits of other lines. */
export interface Dial extends Figure {
  readonly id: string;
}

/** The texts that dials have been turned to, by their ids. */
export type Turns = ReadonlyMap<string, string>;

interface DialLine extends FigureLine {
  readonly figures: readonly Dial[];
}

interface TunableFile {
  readonly path: string;
  readonly text: string;
  readonly lines: readonly DialLine[];
}

/** The numbers in a sound pack's catalogs and tables, and what the files would be with others. */
export class Tuning {
  readonly #files: readonly TunableFile[];

  /** @param schemas by the names of their files. */
  constructor(pack: Pack, schemas: Readonly<Record<string, CatalogSchema | TableSchema>>) {
    this.#files = Object.entries(schemas).flatMap(([name, schema]) => {
      const file = pack.find(name);
      if (!file) return [];
      const text = decodeText(file.bytes, file.path);
      const found = 'columns' in schema ? tableFigures(text, schema) : catalogFigures(text, schema);
      return [{ path: file.path, text, lines: Array.from(found, (line) => withIds(line, name)) }];
    });
  }

  /** The dials of each block or row, file by file. */
  get groups(): { file: string; owner: string; dials: Dial[] }[] {
    return this.#files.flatMap(({ path: file, lines }) => {
      const byOwner = new Map<string, Dial[]>();
      for (const { owner, figures } of lines) {
        if (!byOwner.get(owner)?.push(...figures)) byOwner.set(owner, [...figures]);
      }
      return Array.from(byOwner, ([owner, dials]) => ({ file, owner, dials }));
    });
  }

  /** Without the turns of figures that have been edited or removed since. */
  stillDue(turns: Turns): Turns {
    const ids = new Set(this.groups.flatMap(({ dials }) => dials.map(({ id }) => id)));
    return new Map([...turns].filter(([id]) => ids.has(id)));
  }

  /** Each line that the turns change, as it should now be written. */
  changedLines(turns: Turns): { file: string; line: number; owner: string; text: string }[] {
    return this.#files.flatMap(({ path: file, lines }) =>
      changesTo(lines, turns).map(([{ line, owner }, text]) => ({ file, line, owner, text })),
    );
  }

  /** Each file that the turns change, by its path. */
  changedFiles(turns: Turns): Map<string, Uint8Array> {
    const files = new Map<string, Uint8Array>();
    for (const file of this.#files) {
      const changes = changesTo(file.lines, turns);
      if (changes.length > 0) files.set(file.path, new TextEncoder().encode(edit(file, changes)));
    }
    return files;
  }

  /** Each file without its figures, by its path: equal if nothing else has been edited. */
  get outlines(): Map<string, string> {
    const blank = (line: DialLine): Change => [line, line.write(line.figures.map(() => '0'))];
    return new Map(this.#files.map((file) => [file.path, edit(file, file.lines.map(blank))]));
  }
}

type Change = readonly [line: DialLine, text: string];

function withIds(line: FigureLine, file: string): DialLine {
  const figures = line.figures.map((figure, at) => {
    const place = line.name === '' ? figure.label[0] : `${line.name} ${at}`;
    return { ...figure, id: JSON.stringify([file, line.owner, place, figure.text]) };
  });
  return { ...line, figures };
}

function changesTo(lines: readonly DialLine[], turns: Turns): Change[] {
  return lines
    .filter(({ figures }) => figures.some(({ id, text }) => (turns.get(id) ?? text) !== text))
    .map((line) => [line, line.write(line.figures.map(({ id, text }) => turns.get(id) ?? text))]);
}

function edit({ text }: TunableFile, changes: readonly Change[]): string {
  let done = 0;
  const parts = changes.map(([{ start, end }, written]) => {
    const kept = text.slice(done, start);
    done = end;
    return kept + written;
  });
  return parts.join('') + text.slice(done);
}
