import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Match } from '../../core/index.ts';
import type { Stage } from '../../stage/index.ts';
import { useLifetime, useOpened } from '../use-lifetime.ts';

export interface DebugProps {
  readonly match: Pick<Match<unknown, unknown, unknown, unknown>, 'state' | 'now' | 'rules'>;
  /** With one, it shows the frame's times and draws the state's collision shapes. */
  readonly stage?: Stage;
  /** A real-time game gives these two, to be paused and moved on by a tick. */
  readonly isPaused?: Signal<boolean>;
  step?(): void;
}

/** A programmer's window on any match. F2 opens and closes it, and only then is its code fetched. */
export function DebugOverlay(props: DebugProps) {
  const [isOpen, setOpen] = useState(false);
  useLifetime((signal) => {
    const onKey = ({ code, repeat }: KeyboardEvent) =>
      code === 'F2' && !repeat && setOpen((was) => !was);
    window.addEventListener('keydown', onKey, { signal });
  }, []);
  const loaded = useOpened(async () => (isOpen ? import('./panel.tsx') : undefined), reportError, [
    isOpen,
  ]);
  return loaded ? <loaded.DebugPanel {...props} /> : null;
}
