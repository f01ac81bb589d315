import { useRef, useState } from 'preact/hooks';
import { InputError } from '../../core/index.ts';
import { decodeText } from '../../formats/index.ts';
import { LIMIT } from '../../formats/internal.ts';
import { Button, Dialog, freshSeed } from '../../ui/index.ts';
import { keepOwnMenu } from '../../ui/internal.ts';
import { seatsOf } from '../choices.ts';
import type { Notation } from '../contract.ts';
import type { Opening } from '../saved-sitting.ts';
import { LONGEST_NAME, twoPeople } from '../seats.ts';
import { useUnderWay } from '../use-under-way.ts';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';

/** A text field crawls with more than this, so a longer file is read but not shown. */
const LONGEST_SHOWN = 100_000;

interface ImportProps {
  readonly notation: Notation<unknown, unknown>;
  readonly saveKey: string;
  onOpen(opening: Opening): void;
  onClose(): void;
}

export function ImportDialog({ notation, saveKey, onOpen, onClose }: ImportProps) {
  const { choices, fail } = useVenue();
  const { t } = useWords();
  const chooser = useRef<HTMLInputElement>(null);
  const [source, setSource] = useState({ text: '', file: notation.name });
  const [problem, setProblem] = useState<InputError>();
  const [others, setOthers] = useState(0);
  const replaces = Boolean(useUnderWay(saveKey)?.length);
  const blame = (error: unknown) => (error instanceof InputError ? setProblem(error) : fail(error));

  function take(text: string, file: string): void {
    setSource({ text, file });
    setProblem(undefined);
    setOthers(0);
  }

  async function readFile(file: File): Promise<void> {
    // One byte more than the limit is enough to be refused for it.
    const bytes = await file
      .slice(0, LIMIT.textBytes + 1)
      .arrayBuffer()
      .catch(() => {
        throw InputError.at({ file: file.name }, 'the file could not be read');
      });
    take(decodeText(new Uint8Array(bytes), file.name), file.name);
  }

  function open(isForReview: boolean): void {
    try {
      const read = notation.read(source.text, source.file, freshSeed());
      const { play, names } = read;
      const chosen = choices.current.value;
      const isPlayed = !isForReview && !play.match.outcome && chosen.againstComputer;
      const seats = isPlayed
        ? seatsOf({ ...chosen, side: play.match.toMove === 0 ? 0 : 1 })
        : twoPeople(
            chosen.colours,
            names.map((name) => name && [...name].slice(0, LONGEST_NAME).join('')),
          );
      // The player hears once that the other games are left out.
      if (read.others > others) setOthers(read.others);
      else onOpen({ play, seats, isForReview });
    } catch (error) {
      blame(error);
    }
  }

  const isEmpty = source.text.trim() === '';
  const isLong = source.text.length > LONGEST_SHOWN;
  return (
    <Dialog title={t('import', { format: notation.name })} class="share notation" onClose={onClose}>
      <textarea
        aria-label={notation.name}
        placeholder={isLong ? source.file : t('import.paste')}
        value={isLong ? '' : source.text}
        spellcheck={false}
        onInput={({ currentTarget }) => take(currentTarget.value, notation.name)}
        onContextMenu={keepOwnMenu}
      />
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.item(0);
          if (file) readFile(file).catch(blame);
          currentTarget.value = '';
        }}
      />
      <p class="menu-note" role="alert">
        {problem?.problems.map(({ file, line, message }) => (
          <strong key={message}>
            {line === undefined ? `${file}:` : t('import.line', { file, line })}{' '}
            <span lang="en">{message}</span>
          </strong>
        ))}
        {others > 0 && <strong>{t('import.others', { count: others + 1 })}</strong>}
      </p>
      {replaces && <p class="menu-note">{t('import.replaces')}</p>}
      <div class="choices across">
        <Button tone="wood" icon="book" onPress={() => chooser.current?.click()}>
          {t('import.file')}
        </Button>
        <Button icon="eye" disabled={isEmpty} onPress={() => open(true)}>
          {t('review')}
        </Button>
        <Button tone="green" icon="play" disabled={isEmpty} onPress={() => open(false)}>
          {t('import.play')}
        </Button>
      </div>
    </Dialog>
  );
}
