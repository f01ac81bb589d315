import { Icon, useMessages } from 'gridwright/ui';
import type { Strength } from '../../rules/setup.ts';
import { MESSAGES } from '../messages/index.ts';

interface PicksProps<Value> {
  readonly legend: string;
  readonly options: readonly {
    readonly value: Value;
    readonly name: string;
    readonly about?: string;
  }[];
  readonly picked: Value;
  onPick(value: Value): void;
}

/** One of a few, side by side. */
export function Picks<Value>({ legend, options, picked, onPick }: PicksProps<Value>) {
  return (
    <fieldset class="picks">
      <legend>{legend}</legend>
      {options.map(({ value, name, about }) => (
        <button
          key={name}
          type="button"
          class="pick"
          aria-pressed={value === picked}
          onClick={() => onPick(value)}
        >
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

export function StrengthPicks({
  explains,
  ...props
}: Pick<PicksProps<Strength>, 'picked' | 'onPick'> & { explains?: boolean }) {
  const t = useMessages(MESSAGES);
  const options = (['easy', 'normal', 'hard'] as const).map((value) => ({
    value,
    name: t(`strength.${value}`),
    about: explains ? t(`strength.${value}.about`) : undefined,
  }));
  return <Picks legend={t('strength')} options={options} {...props} />;
}
