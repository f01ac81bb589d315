import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { useOpened } from '../ui/index.ts';
import { ProblemPage } from './problem-page.tsx';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Lazy(props: Props) {
    const [failure, setFailure] = useState<{ error: unknown }>();
    const Loaded = useOpened(load, (error) => setFailure({ error }), []);
    if (failure) return <ProblemPage error={failure.error} />;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
