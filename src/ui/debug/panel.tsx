import { useRef, useState } from 'preact/hooks';
import { quickCopy } from '../../core/internal.ts';
import { useLifetime } from '../use-lifetime.ts';
import type { DebugProps } from './debug-overlay.tsx';
import { outlinesIn } from './outlines.ts';
import { StateTree } from './state-tree.tsx';
import './debug.css';

const GLANCE_MS = 250;
const TICKS_TIMED = 10;

/** It is for programmers, and in English like the library's errors. */
export function DebugPanel({ match, stage, isPaused, step }: DebugProps) {
  const path = useRef<SVGPathElement>(null);
  const [tickTime, setTickTime] = useState<{ milliseconds?: number }>({});
  const glance = () => setTickTime({ milliseconds: timeOfTick(match) });

  useLifetime(
    (signal) => {
      const timer = setInterval(glance, GLANCE_MS);
      signal.addEventListener('abort', () => clearInterval(timer));
      stage?.onFrame(() => {
        const { view, zoom } = stage.camera;
        path.current?.setAttribute('transform', `scale(${zoom}) translate(${-view.x} ${-view.y})`);
        path.current?.setAttribute('d', outlinesIn(match.state).join(''));
      }, signal);
    },
    [match, stage],
  );

  const { tick, commands } = match.now;
  const times = Object.entries({ ...stage?.times, tick: tickTime.milliseconds });
  return (
    <aside class="debug" lang="en" aria-label="Debug">
      <svg aria-hidden="true">
        <path ref={path} />
      </svg>
      <div>
        <p>
          {times.map(([name, time]) => time !== undefined && `${name} ${time.toFixed(2)} ms  `)}
        </p>
        <p data-tick={tick}>
          tick {tick}, {commands} commands
        </p>
        {isPaused && (
          <p>
            <button type="button" onClick={() => (isPaused.value = !isPaused.value)}>
              {isPaused.value ? 'Run' : 'Freeze'}
            </button>{' '}
            <button
              type="button"
              onClick={() => {
                isPaused.value = true;
                step?.();
                glance();
              }}
            >
              Step
            </button>
          </p>
        )}
        <StateTree name="state" value={match.state} glance={tickTime} startsOpen />
      </div>
    </aside>
  );
}

/** On a copy, and over several ticks, as a browser's clock is coarser than one. */
function timeOfTick({ rules, state }: DebugProps['match']): number | undefined {
  if (!rules.clock) return undefined;
  const copy = quickCopy(state);
  const began = performance.now();
  let ticks = 0;
  for (; ticks < TICKS_TIMED && !rules.outcome(copy); ticks++) rules.clock.tick(copy);
  return ticks > 0 ? (performance.now() - began) / ticks : undefined;
}
