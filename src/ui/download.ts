/** Offers JSON to the player as a file. */
export function downloadJson(name: string, value: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
