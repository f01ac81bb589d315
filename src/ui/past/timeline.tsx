import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { Button } from '../controls/button.tsx';
import { useMessages } from '../page/host.ts';
import { clockTime } from './clock-time.ts';
import type { Rewinder } from './rewinder.ts';

/** Something that happened, shown on a timeline. Each kind has its own shape as well as its colour. */
export interface TimelineMark {
  readonly tick: number;
  /** A `stage` is a numbered flag, a `deed` of the player's a dot, and a `loss` a wedge. */
  readonly kind: 'stage' | 'deed' | 'loss';
  readonly label?: string;
}

interface TimelineProps<Command> {
  readonly rewinder: Rewinder<Command>;
  /** In the order of time. A new array whenever they change. */
  readonly marks: readonly TimelineMark[];
  /** A replay is only looked at, so it does not offer to play on. */
  readonly isReplay?: boolean;
  /** Further buttons, before the slider. */
  readonly children?: ComponentChildren;
}

/** Marks of one kind that fall into the same one of this many places are drawn once. */
const PLACES = 240;
/** The room that a label needs on the track, in letters' heights. */
const LABEL_EMS = 1.15;
const KEY_SECONDS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -15,
  PageUp: 15,
};

/** The whole of a real-time match on a slider: drag back to any moment, and play on from there. */
export function Timeline<Command>({
  rewinder,
  marks,
  isReplay = false,
  children,
}: TimelineProps<Command>) {
  const t = useMessages(MESSAGES);
  const { tick, end, isBehind } = rewinder.playhead.value;
  const { hz } = rewinder;
  const [now, length] = [clockTime(tick / hz), clockTime(end / hz)];
  const slider = useRef<HTMLInputElement>(null);
  const beforeDrag = useRef<{ focus: Element | null; wasPaused: boolean }>(undefined);

  function onKeyDown(event: KeyboardEvent): void {
    const seconds = KEY_SECONDS[event.key];
    if (seconds === undefined) return;
    event.preventDefault();
    rewinder.goBy(seconds);
  }

  /** The buttons go away when one is pressed, and must not take the focus with them. */
  function choose(act: () => void): void {
    if (document.activeElement?.closest('.timeline-choice')) slider.current?.focus();
    act();
  }

  /** A drag leaves the keys with the game, and a replay that was running runs on. */
  function endDrag(): void {
    const before = beforeDrag.current;
    beforeDrag.current = undefined;
    slider.current?.blur();
    if (before?.focus instanceof HTMLElement)
      before.focus.focus({ preventScroll: true, focusVisible: false });
    if (before && (isReplay || !rewinder.isBehind)) rewinder.isPaused.value = before.wasPaused;
  }

  return (
    <div class="timeline">
      {isBehind && !isReplay && (
        <div class="timeline-choice">
          <p class="outlined">
            {t('timeline.warning', { time: clockTime(Math.ceil((end - tick) / hz)) })}
          </p>
          <Button tone="green" icon="play" onPress={() => choose(() => rewinder.playOn())}>
            {t('timeline.playOn')}
          </Button>
          <Button icon="last" onPress={() => choose(() => rewinder.goTo(end))}>
            {t('timeline.return')}
          </Button>
        </div>
      )}
      {children}
      <div class="plank">
        <p class="timeline-clock outlined">
          {now}
          {(isBehind || isReplay) && <small> / {length}</small>}
        </p>
        <div class="timeline-track" style={{ '--played': end > 0 ? tick / end : 1 }}>
          <Marks marks={marks} end={end} />
          <input
            ref={slider}
            type="range"
            aria-label={t('timeline')}
            aria-valuetext={t('timeline.at', { now, length })}
            min={0}
            max={Math.max(1, end)}
            value={end > 0 ? tick : 1}
            onInput={({ currentTarget }) => {
              // The match may have run on since this was rendered.
              const wanted = currentTarget.valueAsNumber;
              rewinder.goTo(wanted >= end ? Number.MAX_SAFE_INTEGER : wanted);
            }}
            onKeyDown={onKeyDown}
            onPointerDown={() => {
              beforeDrag.current = {
                focus: document.activeElement,
                wasPaused: rewinder.isPaused.value,
              };
              rewinder.isPaused.value = true;
            }}
            onPointerUp={endDrag}
            onPointerCancel={endDrag}
          />
        </div>
      </div>
    </div>
  );
}

function Marks({ marks, end }: { marks: readonly TimelineMark[]; end: number }) {
  const track = useRef<HTMLDivElement>(null);
  const [ems, setEms] = useState(20);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ target, contentRect }]) => {
      setEms(Math.max(1, contentRect.width / Number.parseFloat(getComputedStyle(target).fontSize)));
    });
    if (track.current) watcher.observe(track.current);
    return () => watcher.disconnect();
  }, []);
  // The places are worked out again only when the timeline has grown by a tenth.
  const span = 1.1 ** Math.ceil(Math.log(end + 1) / Math.log(1.1));
  const drawn = useMemo(() => {
    const places = new Map<string, TimelineMark>();
    for (const mark of marks)
      places.set(`${mark.kind} ${Math.floor((PLACES * mark.tick) / span)}`, mark);
    const shown = spacedOut(marks, (span * LABEL_EMS) / ems);
    return [...places].map(([key, mark]) => (
      <span key={key} class={`timeline-mark ${mark.kind}`} style={{ '--tick': mark.tick }}>
        {shown.has(mark) && <b class="outlined">{mark.label}</b>}
      </span>
    ));
  }, [marks, span, ems]);
  return (
    <div
      ref={track}
      class="timeline-marks"
      aria-hidden="true"
      style={{ '--end': Math.max(1, end) }}
    >
      {drawn}
    </div>
  );
}

/** The marks whose labels are shown: each at least so many ticks after the one before. */
function spacedOut(marks: readonly TimelineMark[], gap: number): Set<TimelineMark> {
  const shown = new Set<TimelineMark>();
  let last = -Infinity;
  for (const mark of marks) {
    if (mark.label === undefined || mark.tick - last < gap) continue;
    shown.add(mark);
    last = mark.tick;
  }
  return shown;
}
