import { fromBase64 } from '../../core/internal.ts';

/** The bytes that a map holds as base64, or nothing if the text is not that. */
export function embeddedBytes(text: string): Uint8Array | undefined {
  try {
    return fromBase64(text);
  } catch {
    return undefined;
  }
}
