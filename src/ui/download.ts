/** Offers text to the player as a file. */
export function downloadText(name: string, text: string, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Has the browser save a value as a file. */
export function downloadJson(name: string, value: unknown): void {
  downloadText(name, JSON.stringify(value), 'application/json');
}
