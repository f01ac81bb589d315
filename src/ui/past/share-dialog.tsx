import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Play, recordReplay } from '../../core/index.ts';
import { writeReplayLink } from '../../formats/index.ts';
import { MESSAGES } from '../../formats/internal.ts';
import { Button } from '../controls/button.tsx';
import { copyField, keepOwnMenu } from '../controls/copy-field.ts';
import { Dialog } from '../controls/dialog.tsx';
import { downloadJson } from '../download.ts';
import { useMessages } from '../page/host.ts';

/** Past the first, a link may not fit a chat's message. Past the second, hardly any takes it. */
const LONG_LINK = 2000;
const LONGEST_LINK = 32_000;

interface ShareDialogProps {
  readonly play: Play;
  /** A game's further buttons. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

/** Offers a play, up to its playhead, as a link and as a file. */
export function ShareDialog({ play, children, onClose }: ShareDialogProps) {
  const t = useMessages(MESSAGES);
  const field = useRef<HTMLTextAreaElement>(null);
  const [copying, setCopying] = useState<'copied' | 'refused'>();
  const { replay, link } = useMemo(() => {
    const replay = recordReplay(play);
    return { replay, link: `${location.href.split('#')[0]}#/replay/${writeReplayLink(replay)}` };
  }, [play]);
  const { length } = link;
  const hasLink = length <= LONGEST_LINK;
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const save = () =>
    downloadJson(`${replay.game}-${replay.level}-${replay.mode}.replay.json`, replay);
  const copy = () => copyField(field.current).then(setCopying);

  return (
    <Dialog title={t('share')} class="share" onClose={onClose}>
      <p class="question">{hasLink ? t('share.about') : t('share.tooLong', { length })}</p>
      {hasLink && (
        <>
          <textarea
            ref={field}
            aria-label={t('share.link')}
            value={link}
            rows={3}
            readOnly
            onFocus={({ currentTarget }) => currentTarget.select()}
            onContextMenu={keepOwnMenu}
          />
          <p class="menu-note" role="status">
            {copying === 'copied' && <span class="unseen">{t('share.copied')} </span>}
            {copying === 'refused' && <strong>{t('share.refused')} </strong>}
            {isLocal && `${t('share.local')} `}
            {length > LONG_LINK && t('share.long', { length })}
          </p>
        </>
      )}
      <div class="choices across">
        {hasLink && (
          <Button
            tone="green"
            icon={copying === 'copied' ? 'check' : 'copy'}
            autofocus
            onPress={copy}
          >
            {t(copying === 'copied' ? 'share.copied' : 'share.copy')}
          </Button>
        )}
        <Button tone={hasLink ? 'wood' : 'green'} icon="save" onPress={save}>
          {t('share.save')}
        </Button>
        {children}
      </div>
    </Dialog>
  );
}
