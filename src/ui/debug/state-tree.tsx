import { useState } from 'preact/hooks';

const MOST_SHOWN = 100;

interface StateTreeProps {
  readonly name: string;
  readonly value: unknown;
  /** A state changes in place, so only a new value here has the tree look again. */
  readonly glance: object;
  readonly startsOpen?: boolean;
}

/** Plain data, of which only the open branches are looked at. */
export function StateTree({ name, value, glance, startsOpen = false }: StateTreeProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  if (typeof value !== 'object' || value === null) {
    const shown = typeof value === 'number' ? Number(value.toFixed(3)) : JSON.stringify(value);
    return <p>{`${name}: ${shown}`}</p>;
  }
  const count = 'length' in value ? Number(value.length) : undefined;
  const keys = () =>
    count === undefined
      ? Object.keys(value)
      : Array.from({ length: Math.min(count, MOST_SHOWN) }, (_, at) => `${at}`);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{count === undefined ? name : `${name} (${count})`}</summary>
      {isOpen &&
        keys().map((key) => (
          <StateTree key={key} name={key} glance={glance} value={Reflect.get(value, key)} />
        ))}
    </details>
  );
}
