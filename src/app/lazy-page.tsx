import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../ui/index.ts';
import { ProblemPage } from './problem-page.tsx';

/** A page whose code is fetched when it is first shown. */
export function lazyPage<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Page = lazy(load);
  return function LazyPage(props: Props) {
    const [failure, setFailure] = useState<{ error: unknown }>();
    if (failure) return <ProblemPage error={failure.error} />;
    return <Page {...props} fail={(error) => setFailure({ error })} />;
  };
}
