const COLOURS = ['colour', 'tint', 'tints'];

export const hexOf = (colour: number) => colour.toString(16).padStart(6, '0');

/** Some data as TypeScript: on one line, or with a line for each key if it is given an indent. */
export function codeOf(value: unknown, indent?: string, key = ''): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'number') return COLOURS.includes(key) ? `0x${hexOf(value)}` : String(value);
  if (Array.isArray(value)) return `[${value.map((one) => codeOf(one, indent, key)).join(', ')}]`;
  const inner = indent === undefined ? undefined : `${indent}  `;
  const entries = Object.entries(Object(value))
    .filter(([, one]) => one !== undefined)
    .map(([name, one]) => `${name}: ${codeOf(one, inner, name)}`);
  if (inner === undefined || entries.length === 0) return `{ ${entries.join(', ')} }`;
  return `{\n${entries.map((entry) => `${inner}${entry},\n`).join('')}${indent}}`;
}
