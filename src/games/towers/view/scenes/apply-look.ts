import type { Lettering } from 'gridwright/stage';
import { applyTheme } from 'gridwright/ui';
import type { Look } from '../../pack/read-look.ts';
import './signs.css';

/** Dresses the whole page in a look, until `signal` aborts. */
export function applyLook(look: Look, signal: AbortSignal): Promise<Lettering> {
  const { dataset } = document.documentElement;
  dataset.headings = look.headings;
  signal.addEventListener('abort', () => delete dataset.headings);
  return applyTheme(look, signal);
}
