import { useRef, useState } from 'preact/hooks';
import { LIMIT } from '../../formats/internal.ts';
import {
  askToPersist,
  askToSave,
  BackupError,
  discard,
  FILES,
  isSetAside,
  isUnderWay,
  LABELS,
  listSetAside,
  mergeRecords,
  type Records,
  readBackup,
  recordsToExport,
  reviseRecords,
  takeUp,
  writeBackup,
} from '../../storage/internal.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { downloadText } from '../download.ts';
import { useHost, useMessages } from '../page/host.ts';
import { useOpened } from '../use-lifetime.ts';
import { MESSAGES } from './messages/index.ts';
import { type News, Tidings } from './news.tsx';
import { type NamedPlay, SetAsideList } from './set-aside-list.tsx';
import './saves.css';

/** The games of a page. */
export interface SavesScope {
  readonly games: readonly {
    readonly saveKey: string;
    readonly title: string;
    modes(): Promise<readonly string[]>;
  }[];
  /** A site of one game may share its origin, and leaves the saves of other games alone. */
  readonly isAlone: boolean;
}

export interface SavesProps extends SavesScope {
  /** Settles once nothing else on the page writes saves. */
  beforeChange?(): Promise<void>;
  onChange?(): void;
  onClose(): void;
}

/** Exports and imports saves, and offers the plays that are set aside. */
export function SavesDialog({ games, isAlone, beforeChange, onChange, onClose }: SavesProps) {
  const t = useMessages(MESSAGES);
  const { store, reloadSettings } = useHost();
  const picker = useRef<HTMLInputElement>(null);
  const exporter = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState<News>();
  const gameAt = (pack: string) => games.find(({ saveKey }) => saveKey === pack);
  const isOurs = ([first]: readonly string[]) =>
    !isAlone || first === 'settings' || !!gameAt(first);
  const isPlay = (key: readonly string[]) => isOurs(key) && (isUnderWay(key) || isSetAside(key));
  const titleOf = ([first, name]: readonly string[]) =>
    first === FILES || first === LABELS
      ? (games.find(({ saveKey }) => /^kept\/[^/]+\/(.*)/.exec(saveKey)?.[1] === name)?.title ??
        name)
      : (gameAt(first)?.title ?? first);
  const setAside = useOpened(listNamed, reportError, [news]);

  async function listNamed(): Promise<NamedPlay[]> {
    const { result: plays = [] } = await reviseRecords(store, isPlay, listSetAside);
    return Promise.all(
      plays.map(async (play) => {
        const { key, pack, level, mode } = play;
        // A game that cannot be fetched keeps the mode in its name.
        const modes = await gameAt(pack)
          ?.modes()
          .catch(() => undefined);
        const parts = [titleOf(key), level, ...(modes?.length === 1 ? [] : [mode])];
        return { ...play, name: parts.join(' · ') };
      }),
    );
  }

  async function exportAll(): Promise<void> {
    askToSave();
    const { records, isFromMemory } = await recordsToExport(store, isOurs);
    if (isFromMemory && records.length === 0)
      return setNews({ kind: 'failed', trouble: 'unreadable' });
    const { text, leftOut } = writeBackup(records);
    const owner = isAlone ? games[0].title : 'Gridwright';
    // Sweden writes a date as year, month and day.
    const file = `${owner} ${new Date().toLocaleDateString('sv')}.saves.json`;
    downloadText(file, text, 'application/json');
    setNews({ kind: 'exported', file, isFromMemory, leftOut: leftOut.map(({ key }) => key) });
  }

  async function importFrom(file: File): Promise<void> {
    setNews({ kind: 'reading' });
    try {
      // A byte over the limit is enough to be refused.
      const bytes = new Uint8Array(await file.slice(0, LIMIT.textBytes + 1).arrayBuffer());
      const all = readBackup(bytes, file.name);
      const theirs = all.filter(({ key }) => isOurs(key));
      await beforeChange?.();
      const { result: merged, trouble } = await reviseRecords(store, isOurs, (ours) =>
        mergeRecords(ours, theirs),
      );
      if (!merged) return setNews({ kind: 'failed', trouble });
      await reloadSettings();
      askToPersist();
      onChange?.();
      setNews({
        kind: 'imported',
        merged,
        hasOthers: theirs.length < all.length,
        isBlocked: !!trouble,
      });
    } catch (error) {
      const fault = error instanceof BackupError ? error.fault : 'damaged';
      setNews({ kind: 'refused', file: file.name, fault, detail: Object(error).message });
    }
  }

  async function settle(kind: 'switched' | 'deleted', change: (records: Records) => void) {
    await beforeChange?.();
    const { trouble } = await reviseRecords(store, isPlay, change);
    // The button that was pressed goes with its row.
    exporter.current?.querySelector('button')?.focus();
    onChange?.();
    setNews(trouble && trouble !== 'blocked' ? { kind: 'failed', trouble } : { kind });
  }

  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    // So that the same file can be chosen again.
    input.value = '';
    if (file) void importFrom(file);
  }

  return (
    <Dialog title={t('saves')} class="saves" onClose={onClose}>
      <p class="question">{t('about')}</p>
      <div class="choices across" ref={exporter}>
        <Button icon="save" onPress={exportAll}>
          {t('export')}
        </Button>
        <Button class="import" tone="green" icon="save" onPress={() => picker.current?.click()}>
          {t('import')}
        </Button>
      </div>
      <input ref={picker} type="file" hidden accept=".json,application/json" onChange={onPick} />
      <div role="status">{news && <Tidings {...{ news, titleOf }} />}</div>
      <SetAsideList
        plays={setAside ?? []}
        onTakeUp={(where) => settle('switched', (records) => takeUp(records, where))}
        onDiscard={(where) => settle('deleted', (records) => discard(records, where))}
      />
    </Dialog>
  );
}
