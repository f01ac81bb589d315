/** The form in which names are compared: letter case and how an accent is stored do not count. */
export function foldName(name: string): string {
  return name.toLowerCase().normalize('NFC');
}
