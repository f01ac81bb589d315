import { useContext, useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { useMessages } from '../page/host.ts';
import { DecorContext } from './decor.ts';

/** Opens the pack's credits, if it names an author or has any. */
export function CreditsButton() {
  const t = useMessages(MESSAGES);
  const { author, credits } = useContext(DecorContext);
  const [isOpen, setOpen] = useState(false);
  if (author === undefined && credits.length === 0) return null;
  return (
    <>
      <Button icon="people" onPress={() => setOpen(true)}>
        {t('credits')}
      </Button>
      {isOpen && (
        <Dialog title={t('credits')} onClose={() => setOpen(false)}>
          <CreditLines />
        </Dialog>
      )}
    </>
  );
}

/** The pack's author, and the `credit` lines of its look. */
export function CreditLines() {
  const t = useMessages(MESSAGES);
  const { author, credits } = useContext(DecorContext);
  return (
    <div class="credit-lines">
      {author !== undefined && <h3>{t('credits.author', { name: author })}</h3>}
      {credits.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
