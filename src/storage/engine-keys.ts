/** A dropped pack's label is stored apart from its files, so that the shelf never loads a whole pack. */
export const [LABELS, FILES] = ['kept-labels', 'kept-files'];

/** Every key that the engine adds from now on has this at the start of its first or second part. */
const PREFIX = 'gridwright:';
const NAMES_BY_PART = [
  ['settings', LABELS, FILES],
  ['progress', 'under-way', 'set-aside', 'choices'],
];

/** Throws if a game may not use the key. */
export function checkGameKey(key: readonly string[]): void {
  for (const [index, names] of NAMES_BY_PART.entries()) {
    const part = key.at(index);
    if (part === undefined || !(names.includes(part) || part.startsWith(PREFIX))) continue;
    throw new Error(
      `The key ${JSON.stringify(key)} is the engine's. Choose another name than "${part}": part ` +
        `${index + 1} may not be ${names.join(', ')}, or start with "${PREFIX}".`,
    );
  }
}
