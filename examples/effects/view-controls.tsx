import { Button, useMessages } from 'gridwright/ui';
import { useRef, useState } from 'preact/hooks';
import { hexOf } from './view-code.ts';
import { type Word, words } from './words.ts';

export type Range = readonly [least: number, most: number, step: number];

interface DialProps {
  readonly label: string;
  readonly value: number;
  onChange(value: number): void;
}

export function Slider({
  label,
  value,
  range: [min, max, step],
  onChange,
}: DialProps & { range: Range }) {
  return (
    <label class="setting dial">
      <span>{label}</span>
      <input
        type="range"
        {...{ min, max, step, value }}
        style={{ '--filled': (value - min) / (max - min) }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <span class="figure" aria-hidden="true">
        {value}
      </span>
    </label>
  );
}

export function Swatch({ label, value, onChange }: DialProps) {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="color"
        value={`#${hexOf(value)}`}
        onInput={({ currentTarget }) => onChange(Number.parseInt(currentTarget.value.slice(1), 16))}
      />
    </label>
  );
}

export function Toggle({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}) {
  return (
    <button
      type="button"
      class="setting"
      role="switch"
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    >
      {label}
      <span class="switch" />
    </button>
  );
}

interface ChoiceProps<Name> {
  readonly legend: Word;
  readonly names: readonly Name[];
  readonly chosen?: Name;
  onChoose(name: Name): void;
}

export function Choice<Name extends Word>({ legend, names, chosen, onChoose }: ChoiceProps<Name>) {
  const t = useMessages(words);
  return (
    <fieldset class="choice" aria-label={t(legend)}>
      {names.map((name) => (
        <Button
          key={name}
          tone={name === chosen ? 'green' : 'wood'}
          icon={name === chosen ? 'check' : undefined}
          isPressed={name === chosen}
          onPress={() => onChoose(name)}
        >
          {t(name)}
        </Button>
      ))}
    </fieldset>
  );
}

/** Code to take away. Where the clipboard is refused, it is selected for copying by hand. */
export function Takeaway({ code }: { code: string }) {
  const t = useMessages(words);
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ code: string; news: Word }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setLast({ code, news: 'copied' });
    } catch {
      field.current?.focus();
      field.current?.select();
      setLast({ code, news: 'refused' });
    }
  }
  return (
    <div class="takeaway">
      <textarea
        ref={field}
        aria-label={t('code')}
        readOnly
        rows={code.split('\n').length}
        value={code}
      />
      <Button icon="copy" onPress={copy}>
        {t('copy')}
      </Button>
      <p role="status">{last?.code === code && t(last.news)}</p>
    </div>
  );
}
