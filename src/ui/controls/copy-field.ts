/** Copies a field's text. If the browser refuses, the text is left selected. */
export async function copyField(field: HTMLTextAreaElement | null): Promise<'copied' | 'refused'> {
  if (!field) return 'refused';
  try {
    await navigator.clipboard.writeText(field.value);
    return 'copied';
  } catch {
    // A page on plain HTTP has no clipboard, and a frame may be refused it.
    field.focus();
    field.select();
    return document.execCommand('copy') ? 'copied' : 'refused';
  }
}

/** A right click or a long press in a field asks for the browser's own Copy and Paste. */
export const keepOwnMenu = (event: Event) => event.stopPropagation();
