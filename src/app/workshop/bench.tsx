import type { ReadonlySignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { Icon, useMessages } from '../../ui/index.ts';
import { ProblemList } from '../problem-list.tsx';
import type { Carrier, Report } from './carrier.ts';
import { ChangedLines } from './changed-lines.tsx';
import { Dials } from './dials.tsx';
import type { Edition } from './edition.ts';
import type { Editions } from './editions.ts';
import { MESSAGES } from './messages/index.ts';
import { MistakeOverlay } from './mistake-overlay.tsx';
import { useReach } from './use-reach.ts';

interface BenchProps {
  readonly editions: Editions;
  /** The one that runs. */
  readonly edition: Edition;
  readonly carrier: Carrier;
  readonly hasContact: ReadonlySignal<boolean>;
}

/** The designer's side of the page: the tuning panel, the warnings, and what an edit has done. */
export function Bench({ editions, edition, carrier, hasContact }: BenchProps) {
  const t = useMessages(MESSAGES);
  const [isOpen, setOpen] = useState(false);
  const bench = useReach();
  const { warnings } = edition;
  const { tuning } = editions.sound.value ?? edition;
  const [turns, mistake, report] = [
    editions.turns.value,
    editions.mistake.value,
    carrier.report.value,
  ];
  const onTune = (next: typeof turns) => void editions.tune(next);
  const leftOut = report?.kind === 'retraced' ? report.leftOut : [];

  function onKeyDown(event: KeyboardEvent): void {
    // The game's keys are heard on the window, and these are not meant for it.
    event.stopPropagation();
    if (event.key === 'Escape') setOpen(false);
  }

  return (
    <aside ref={bench} class="bench" aria-label={t('tuning')} onKeyDown={onKeyDown}>
      <button
        type="button"
        class="bench-tab"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        onMouseDown={(event) => event.preventDefault()}
      >
        <Icon name={isOpen ? 'close' : 'gear'} />
        {t('tuning')}
        {turns.size > 0 && <b class="is-turned">{turns.size}</b>}
        {warnings.length > 0 && <b title={t('warnings', { count: warnings.length })}>!</b>}
      </button>
      <div class="bench-news" role="status">
        {!hasContact.value && <p class="stays">{t('cutOff')}</p>}
        {report && !mistake && (
          <News key={report.kind === 'retracing' ? 'under way' : report} report={report} />
        )}
      </div>
      {isOpen && (
        <div class="bench-panel">
          {warnings.length > 0 && (
            <details class="bench-notes">
              <summary>{t('warnings', { count: warnings.length })}</summary>
              <ProblemList problems={warnings} />
            </details>
          )}
          <Dials {...{ tuning, turns, onTune }} />
          {leftOut.length > 0 && (
            <details class="bench-notes">
              <summary>{t('leftOut', { count: leftOut.length })}</summary>
              <pre lang="en">{leftOut.join('\n')}</pre>
            </details>
          )}
          <ChangedLines {...{ tuning, turns, onTune }} />
        </div>
      )}
      {mistake && <MistakeOverlay key={mistake} mistake={mistake} />}
    </aside>
  );
}

function News({ report }: { report: Report }) {
  const t = useMessages(MESSAGES);
  switch (report.kind) {
    case 'renewed':
      return <p>{t('renewed')}</p>;
    case 'retracing':
      return <p class="stays">{t('retracing', { share: report.share })}</p>;
    case 'stuck':
      return <p class="stays">{t('stuck', { reason: report.reason })}</p>;
    case 'retraced': {
      const count = report.leftOut.length;
      return (
        <p class={count > 0 ? 'lingers' : undefined}>
          {t('retraced', { verdict: report.verdict })} {count > 0 && t('leftOut', { count })}
        </p>
      );
    }
  }
}
