import type { ComponentChildren } from 'preact';
import { Icon } from '../pictures/icon.tsx';

interface PicksProps<Value> {
  readonly legend: string;
  readonly options: readonly {
    readonly value: Value;
    readonly name: string;
    readonly about?: string;
    readonly picture?: ComponentChildren;
  }[];
  readonly picked: Value;
  onPick(value: Value): void;
}

/** One of a few, side by side. */
export function Picks<Value>({ legend, options, picked, onPick }: PicksProps<Value>) {
  return (
    <fieldset class="picks">
      <legend>{legend}</legend>
      {options.map(({ value, name, about, picture }) => (
        <button
          key={name}
          type="button"
          class="pick"
          aria-pressed={value === picked}
          onClick={() => onPick(value)}
        >
          {picture}
          <b>
            {value === picked && <Icon name="check" />}
            {name}
          </b>
          {about && <small> {about}</small>}
        </button>
      ))}
    </fieldset>
  );
}
