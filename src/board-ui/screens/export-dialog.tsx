import { useRef, useState } from 'preact/hooks';
import { Button, Dialog, downloadText } from '../../ui/index.ts';
import { copyField, keepOwnMenu } from '../../ui/internal.ts';
import type { Notation } from '../contract.ts';
import type { Sitting } from '../sitting.ts';
import { useWords } from '../words.ts';

interface ExportProps {
  readonly notation: Notation<unknown, unknown>;
  readonly sitting: Sitting;
  onClose(): void;
}

export function ExportDialog({ notation, sitting, onClose }: ExportProps) {
  const { t, players } = useWords(sitting.seats);
  const field = useRef<HTMLTextAreaElement>(null);
  const [copying, setCopying] = useState<'copied' | 'refused'>();
  const names = players.map(({ name }) => name);
  const [text] = useState(() => notation.write(sitting.toShare(), names));
  const file = `${sitting.play.game.id}.${notation.name.toLowerCase()}`;

  return (
    <Dialog title={t('export', { format: notation.name })} class="share notation" onClose={onClose}>
      <textarea
        ref={field}
        aria-label={notation.name}
        value={text}
        readOnly
        onContextMenu={keepOwnMenu}
      />
      <p class="menu-note" role="status">
        {copying && t(`export.${copying}`)}
      </p>
      <div class="choices across">
        <Button
          tone="green"
          icon="copy"
          autofocus
          onPress={() => copyField(field.current).then(setCopying)}
        >
          {t('share.copy')}
        </Button>
        <Button tone="wood" icon="save" onPress={() => downloadText(file, text)}>
          {t('share.save')}
        </Button>
      </div>
    </Dialog>
  );
}
