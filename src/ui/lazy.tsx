import type { ComponentType } from 'preact';
import { useOpened } from './use-lifetime.ts';

/** A component whose code is fetched when it is first shown. Its `fail` hears if that cannot be done. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let known: ComponentType<Props> | undefined;
  return function Lazy(props: Props & { fail(error: unknown): void }) {
    const fetched = useOpened(load, props.fail, []);
    known ??= fetched;
    const Loaded = known;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
