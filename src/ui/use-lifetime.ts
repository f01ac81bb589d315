import { useLayoutEffect, useState } from 'preact/hooks';

/** An effect that is ended by a signal, when its inputs change or its component leaves. */
export function useLifetime(
  start: (signal: AbortSignal) => void,
  inputs: readonly unknown[],
): void {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    start(lifetime.signal);
    return () => lifetime.abort();
  }, inputs);
}

/** What `open` makes, once it is ready. It lasts until the inputs change or the component leaves. */
export function useOpened<Value>(
  open: (signal: AbortSignal) => Promise<Value>,
  fail: (error: unknown) => void,
  inputs: readonly unknown[],
): Value | undefined {
  const [opened, setOpened] = useState<{ value: Value; signal: AbortSignal }>();
  useLifetime((signal) => {
    setOpened(undefined);
    open(signal).then(
      (value) => signal.aborted || setOpened({ value, signal }),
      (error) => signal.aborted || fail(error),
    );
  }, inputs);
  return opened?.signal.aborted ? undefined : opened?.value;
}
