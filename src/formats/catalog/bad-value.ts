/** Thrown by a field's parser. The catalog's reader adds the file and the line. */
export class BadValue extends Error {
  override readonly name = 'BadValue';
}
