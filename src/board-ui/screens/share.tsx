import { useState } from 'preact/hooks';
import { ShareDialog } from '../../ui/index.ts';
import type { Sitting } from '../sitting.ts';

/** Shares the game as it stood when this opened, though the computer may move behind it. */
export function Share({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const [play] = useState(() => sitting.toShare());
  return <ShareDialog play={play} onClose={onClose} />;
}
