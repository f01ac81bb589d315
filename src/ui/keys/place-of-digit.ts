/** The place in a list, from 0, that a digit key from 1 to 9 chooses. */
export function placeOfDigit({ code }: KeyboardEvent): number | undefined {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit) - 1;
}
