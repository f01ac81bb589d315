import { signal } from '@preact/signals';
import { type Kit, useGameWords } from 'gridwright/arcade-ui';
import { versioned } from 'gridwright/core';
import * as z from 'zod/mini';

const [LEAST, MOST] = [-100, 400];
const LATENCY = versioned(
  { noun: 'latency', version: 1 },
  z.object({ milliseconds: z.int().check(z.gte(LEAST), z.lte(MOST)) }),
);

/** How much later the player hears a sound than the browser says, and the slider that sets it. */
export async function openLatency({ host, saveKey }: Kit) {
  const slot = await host.store.slot([saveKey, 'latency'], LATENCY);
  const milliseconds = signal(slot.found?.milliseconds ?? 0);

  function Setting() {
    const t = useGameWords();
    return (
      <div class="setting">
        <label>
          <span>{t('latency', { ms: milliseconds.value })}</span>
          <input
            type="range"
            min={LEAST}
            max={MOST}
            step={10}
            value={milliseconds.value}
            style={{ '--filled': (milliseconds.value - LEAST) / (MOST - LEAST) }}
            onInput={({ currentTarget }) => {
              milliseconds.value = currentTarget.valueAsNumber;
              slot.write({ milliseconds: milliseconds.value });
            }}
          />
        </label>
      </div>
    );
  }
  return { seconds: () => milliseconds.peek() / 1000, Setting };
}
