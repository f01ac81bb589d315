import type { ComponentChildren } from 'preact';

/** Parchment in a wooden frame, with its title on a ribbon. */
export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="panel">
      <h2 class="ribbon">
        <span>{title}</span>
      </h2>
      <div class="parchment">{children}</div>
    </div>
  );
}
