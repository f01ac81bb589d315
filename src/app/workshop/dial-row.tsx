import { useMemo, useState } from 'preact/hooks';
import { type Dial, isNumber, numberIn, stopsOf } from '../../formats/internal.ts';
import { Icon, useMessages } from '../../ui/index.ts';
import { MESSAGES } from './messages/index.ts';

interface DialRowProps {
  readonly owner: string;
  readonly dial: Dial;
  readonly text: string;
  onTurn(text: string): void;
}

/** One number, as a slider and as text. It is tried when the slider is let go or the text is entered. */
export function DialRow({ owner, dial, text, onTurn }: DialRowProps) {
  const t = useMessages(MESSAGES);
  const [draft, setDraft] = useState<string>();
  const stops = useMemo(() => stopsOf(dial), [dial]);
  const shown = draft ?? text;
  const [before, after] = dial.label;
  const name = `${owner}, ${before}${after === undefined ? '' : `…${after}`}`;
  const stop = stops.findLastIndex((each) => numberIn(each) <= numberIn(shown));

  // A number that is out of range is tried too, so that the pack's own reader says why.
  function settle(wanted: string): void {
    setDraft(undefined);
    if (isNumber(wanted) && wanted !== text) onTurn(wanted);
  }

  return (
    <div class={`dial ${text === dial.text ? '' : 'is-turned'}`}>
      <span>
        {before}
        {after !== undefined && <u>{shown}</u>}
        {after}
      </span>
      <input
        type="range"
        aria-label={name}
        aria-valuetext={shown}
        max={stops.length - 1}
        value={Math.max(0, stop)}
        onInput={({ currentTarget }) => setDraft(stops[currentTarget.valueAsNumber])}
        onChange={({ currentTarget }) => settle(stops[currentTarget.valueAsNumber])}
        // After a drag, the keys work the game again.
        onClick={({ currentTarget }) => currentTarget.blur()}
      />
      <input
        type="text"
        inputMode="decimal"
        aria-label={name}
        value={shown}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => settle(currentTarget.value.trim())}
      />
      <button
        type="button"
        disabled={text === dial.text}
        title={t('reset', { text: dial.text })}
        aria-label={`${name}: ${t('reset', { text: dial.text })}`}
        onClick={() => onTurn(dial.text)}
      >
        <Icon name="undo" />
      </button>
    </div>
  );
}
