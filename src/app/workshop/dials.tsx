import { useMemo, useState } from 'preact/hooks';
import { foldName } from '../../formats/index.ts';
import type { Dial, Tuning, Turns } from '../../formats/internal.ts';
import { useMessages } from '../../ui/index.ts';
import { DialRow } from './dial-row.tsx';
import { MESSAGES } from './messages/index.ts';

export interface TuningProps {
  readonly tuning: Tuning;
  readonly turns: Turns;
  onTune(turns: Turns): void;
}

/** With no more numbers than this to show, every group starts open. */
const FEW_DIALS = 40;

/** Every number of the pack, by file and by block, with a box to find some. */
export function Dials({ tuning, ...props }: TuningProps) {
  const t = useMessages(MESSAGES);
  const [query, setQuery] = useState('');
  const groups = useMemo(() => {
    const words = foldName(query).split(/\s+/);
    return tuning.groups.flatMap((group) => {
      const dials = group.dials.filter(({ label }) => {
        const name = foldName(`${group.file} ${group.owner} ${label[0]}`);
        return words.every((word) => name.includes(word));
      });
      return dials.length > 0 ? [{ ...group, dials }] : [];
    });
  }, [tuning, query]);
  const startsOpen = groups.flatMap(({ dials }) => dials).length <= FEW_DIALS;

  return (
    <>
      <input
        type="search"
        placeholder={t('find')}
        aria-label={t('find')}
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <div class="dials">
        {groups.length === 0 && <p>{t('nothingFound')}</p>}
        {[...new Set(groups.map(({ file }) => file))].map((name) => (
          <section key={name} lang="en">
            <h2>{name}</h2>
            {groups
              .filter(({ file }) => file === name)
              .map((group) => (
                <Group
                  key={`${group.owner} ${startsOpen}`}
                  {...{ ...group, ...props, startsOpen }}
                />
              ))}
          </section>
        ))}
      </div>
    </>
  );
}

interface GroupProps extends Omit<TuningProps, 'tuning'> {
  readonly owner: string;
  readonly dials: readonly Dial[];
  readonly startsOpen: boolean;
}

/** A large pack has a thousand numbers, so a closed group has no rows. */
function Group({ owner, dials, startsOpen, turns, onTune }: GroupProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  function turn({ id, text: written }: Dial, text: string): void {
    const next = new Map(turns).set(id, text);
    if (text === written) next.delete(id);
    onTune(next);
  }
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class={dials.some(({ id }) => turns.has(id)) ? 'is-turned' : undefined}>
        {owner}
      </summary>
      {isOpen &&
        dials.map((dial) => (
          <DialRow
            key={dial.id}
            {...{ owner, dial }}
            text={turns.get(dial.id) ?? dial.text}
            onTurn={(text) => turn(dial, text)}
          />
        ))}
    </details>
  );
}
