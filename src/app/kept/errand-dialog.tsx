import { useRef, useState } from 'preact/hooks';
import { Pack } from '../../formats/index.ts';
import { labelOf } from '../../shelf/label.ts';
import { openPack } from '../../shelf/open-pack.ts';
import { askToPersist } from '../../storage/internal.ts';
import { Button, Dialog, useMessages, useOpened } from '../../ui/index.ts';
import { fetchShipped } from '../fetch-pack.ts';
import type { KeptOffer, KeptPacks } from '../kept-packs.ts';
import { ProblemList, problemsIn } from '../problem-list.tsx';
import type { Dropped } from '../use-drops.ts';
import { gather } from './gather.ts';
import { MESSAGES } from './messages/index.ts';
import './errand.css';

/** What the player is doing about the packs on the shelf. */
export type Errand =
  | { readonly kind: 'choose' }
  | { readonly kind: 'keep'; readonly dropped: readonly Dropped[] }
  | { readonly kind: 'remove'; readonly offer: KeptOffer };

interface Props {
  readonly kept: KeptPacks;
  /** Without an errand, the dialog closes. */
  onNext(errand?: Errand): void;
}

export function ErrandDialog({ errand, ...props }: Props & { errand: Errand }) {
  if (errand.kind === 'keep') return <Keep key={errand} dropped={errand.dropped} {...props} />;
  if (errand.kind === 'remove') return <Remove offer={errand.offer} {...props} />;
  return <Choose {...props} />;
}

function Choose({ onNext }: Props) {
  const t = useMessages(MESSAGES);
  const [folder, zip] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const onChange = ({ currentTarget: { files } }: { currentTarget: HTMLInputElement }) =>
    onNext({ kind: 'keep', dropped: [...(files ?? [])] });

  return (
    <Dialog title={t('add')} class="errand" onClose={() => onNext()}>
      <p class="question">{t('add.about')}</p>
      <div class="choices across">
        <Button icon="bag" onPress={() => folder.current?.click()}>
          {t('add.folder')}
        </Button>
        <Button icon="save" onPress={() => zip.current?.click()}>
          {t('add.zip')}
        </Button>
      </div>
      <input ref={folder} type="file" hidden {...{ onChange, webkitdirectory: true }} />
      <input ref={zip} type="file" hidden accept=".zip" onChange={onChange} />
    </Dialog>
  );
}

function Keep({ dropped, kept, onNext }: Props & { dropped: readonly Dropped[] }) {
  const t = useMessages(MESSAGES);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const onClose = () => onNext();

  async function examine(signal: AbortSignal) {
    const parcel = await gather(dropped);
    const pack = new Pack(parcel.files);
    const opened = await openPack(pack, fetchShipped);
    const name = opened.manifest.name ?? parcel.name ?? opened.title;
    const title = opened.manifest.title ?? name;
    const label = { ...labelOf(pack, opened), title };
    await kept.list();
    signal.throwIfAborted();

    async function keep() {
      await kept.keep(name, label, parcel.files);
      askToPersist();
      onClose();
    }
    const namesake = kept.find(name);
    if (!namesake) await keep();
    return namesake && { title: namesake.title, keep };
  }
  const clash = useOpened(examine, (error) => setFailure({ error }), []);

  if (failure) {
    return (
      <Dialog title={t('refused')} class="errand" onClose={onClose}>
        <p>{t('refused.about')}</p>
        <ProblemList problems={problemsIn(failure.error)} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t('add')} class="errand" onClose={onClose}>
      <p class="question" role="status">
        {clash ? t('replace.about', { title: clash.title }) : t('reading')}
      </p>
      {clash && <Answers yes={t('replace')} onYes={clash.keep} onNo={onClose} />}
    </Dialog>
  );
}

function Remove({ offer, kept, onNext }: Props & { offer: KeptOffer }) {
  const t = useMessages(MESSAGES);
  const onClose = () => onNext();
  return (
    <Dialog title={t('remove')} class="errand" onClose={onClose}>
      <p class="question">{t('remove.about', { title: offer.title })}</p>
      <Answers
        yes={t('remove')}
        onYes={() => kept.remove(offer.name).then(onClose)}
        onNo={onClose}
      />
    </Dialog>
  );
}

function Answers({ yes, onYes, onNo }: { yes: string; onYes(): void; onNo(): void }) {
  const t = useMessages(MESSAGES);
  return (
    <div class="choices across">
      <Button tone="wood" icon="back" onPress={onNo}>
        {t('cancel')}
      </Button>
      <Button tone="red" icon="check" onPress={onYes}>
        {yes}
      </Button>
    </div>
  );
}
