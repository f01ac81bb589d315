import { InputError } from './problem.ts';

/** What every stored format starts with. */
export interface Format {
  /** The word for it in messages. */
  readonly noun: string;
  readonly name: string;
  readonly version: number;
}

/** Throws unless the input is of this format, in a version that can be read. */
export function checkFormat({ noun, name, version }: Format, input: unknown, file: string): void {
  const found: { format?: unknown; version?: unknown } = Object(input);
  if (found.format !== name) {
    throw InputError.at({ file }, `this is not a ${noun}: its "format" should be "${name}"`);
  }
  if (typeof found.version === 'number' && found.version > version) {
    throw InputError.at(
      { file },
      `this ${noun} has version ${found.version}, and this Gridwright reads up to ${version}. ` +
        'Open it with a newer one.',
    );
  }
}
