import type { ComponentType } from 'preact';
import { useOpened } from './use-lifetime.ts';

/**
 * A component whose code is fetched when it is first shown, or earlier by its `prefetch`. Its `fail`
 * hears if that cannot be done.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let known: ComponentType<Props> | undefined;
  async function fetchCode(): Promise<ComponentType<Props>> {
    known ??= await load();
    return known;
  }
  function Lazy(props: Props & { fail(error: unknown): void }) {
    const Loaded = useOpened(fetchCode, props.fail, []) ?? known;
    return Loaded ? <Loaded {...props} /> : null;
  }
  // A failure is told when the component is needed.
  return Object.assign(Lazy, { prefetch: () => void fetchCode().catch(() => {}) });
}
