import { useRef, useState } from 'preact/hooks';
import { useMessages } from '../../ui/index.ts';
import { copyField } from '../../ui/internal.ts';
import type { TuningProps } from './dials.tsx';
import { MESSAGES } from './messages/index.ts';

/** The lines to put into the files, each under a comment that says where. */
export function ChangedLines({ tuning, turns, onTune }: TuningProps) {
  const t = useMessages(MESSAGES);
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const lines = tuning
    .changedLines(turns)
    .flatMap(({ file, line, owner, text }) => [`# ${file}:${line}, ${owner}`, text]);
  const text = lines.join('\n');
  if (lines.length === 0) return <p class="changed-lines">{t('changes.none')}</p>;

  const copy = async () =>
    setCopied((await copyField(field.current)) === 'copied' ? text : undefined);
  return (
    <div class="changed-lines">
      <label>
        {t('changes')}
        <textarea ref={field} readOnly rows={Math.min(lines.length, 8)} wrap="off" value={text} />
      </label>
      <button type="button" onClick={() => onTune(new Map())}>
        {t('resetAll')}
      </button>
      <button type="button" class="is-chief" onClick={copy}>
        {t(copied === text ? 'copied' : 'copy')}
      </button>
    </div>
  );
}
