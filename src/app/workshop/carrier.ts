import { signal as createSignal } from '@preact/signals';
import { type Play, type Retraced, type Verdict, verdict } from '../../core/index.ts';
import { Retracer } from '../../core/internal.ts';
import { type Handover, inSlices, type Workshop } from '../../ui/index.ts';
import { clockTime } from '../../ui/internal.ts';

/** What the last edit did to the game on the screen. */
export type Report =
  | { readonly kind: 'renewed' }
  | { readonly kind: 'retracing'; readonly share: number }
  | { readonly kind: 'retraced'; readonly verdict: Verdict; readonly leftOut: readonly string[] }
  | { readonly kind: 'stuck'; readonly reason: string };

/** Carries a game's screens over from one edition of its pack to the next. */
export class Carrier implements Workshop {
  readonly report = createSignal<Report | undefined>(undefined);
  readonly #retracer = new Retracer();
  readonly #offered = new Map<string, () => unknown>();
  readonly #carried = new Map<string, unknown>();

  /** Call it just before the screens are opened anew. */
  collect(): void {
    for (const [name, read] of this.#offered) this.#carried.set(name, read());
    this.report.value = { kind: 'renewed' };
  }

  handover<Value>(name: string): Handover<Value> {
    return {
      // One name is offered and found by the same code.
      found: this.#carried.get(name) as Value | undefined,
      offer: (read, signal) => {
        this.#carried.delete(name);
        this.#offered.set(name, read);
        signal.addEventListener('abort', () => {
          this.#offered.delete(name);
          if (this.report.value?.kind === 'stuck') this.report.value = undefined;
        });
      },
    };
  }

  async retrace<Again extends Play>(play: Again, level: Again['level'], signal: AbortSignal) {
    const onProgress = (share: number) => {
      this.report.value = { kind: 'retracing', share };
    };
    try {
      const retraced = await inSlices(this.#retracer.retrace(play, level), onProgress, signal);
      if (retraced) this.report.value = reportOn(retraced);
      return retraced;
    } catch (error) {
      if (this.report.value?.kind === 'retracing') this.report.value = undefined;
      signal.throwIfAborted();
      this.report.value = { kind: 'stuck', reason: error instanceof Error ? error.message : '' };
      return undefined;
    }
  }
}

function reportOn({ play: { match }, refused }: Retraced<Play>): Report {
  const { clock } = match.rules;
  // The computer's are no loss: it thinks anew.
  const own = refused.filter(({ player }) => player === 0);
  const leftOut = own.map(({ tick, command, reason }) => {
    const words = Object.values(command ?? {}).map((part) =>
      typeof part === 'string' ? part : JSON.stringify(part),
    );
    return `${clock ? `${clockTime(tick / clock.hz)} ` : ''}${words.join(' ')}: ${reason}`;
  });
  return { kind: 'retraced', verdict: verdict(match.outcome), leftOut };
}
