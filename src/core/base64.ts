export function toBase64(bytes: Uint8Array): string {
  // A call takes only so many arguments.
  const slice = 0x2000;
  let binary = '';
  for (let at = 0; at < bytes.length; at += slice) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + slice));
  }
  return btoa(binary);
}

/** Throws if the text is not base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
