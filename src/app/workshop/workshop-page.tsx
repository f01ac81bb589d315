import { signal as createSignal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { OWN_PACK_PATH } from '../../shelf/site.ts';
import { Loading, useOpened } from '../../ui/index.ts';
import { fetchPack } from '../fetch-pack.ts';
import { fetchFallbacks } from '../load-game.ts';
import { type PageProps, placeOf } from '../place.ts';
import { ProblemPage } from '../problem-page.tsx';
import { useTab } from '../use-tab.ts';
import { Bench } from './bench.tsx';
import { Carrier } from './carrier.ts';
import { changeQuietly } from './change-quietly.ts';
import { Editions } from './editions.ts';
import { hearChanges } from './hear-changes.ts';
import './workshop.css';

/** A game that follows its pack's folder, with the designer's bench beside it. */
export function WorkshopPage(page: PageProps) {
  const { offer, leave } = page;
  const { entry, saveKey } = offer;
  const room = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();

  async function open(signal: AbortSignal) {
    const [{ Screen }, fallbacks] = await Promise.all([entry.view(), fetchFallbacks(entry)]);
    const carrier = new Carrier();
    const hasContact = createSignal(true);
    const editions: Editions = new Editions({
      ...{ entry, fallbacks },
      fetchFiles: () => fetchPack(OWN_PACK_PATH),
      async present(change) {
        if (!editions.running.value || !room.current) return change();
        await changeQuietly(() => {
          carrier.collect();
          change();
        }, room.current);
      },
    });
    await editions.refresh();
    const onContact = (isInTouch: boolean) => {
      hasContact.value = isInTouch;
    };
    // Another pack may be played on the same port by now, and must not get this one's saves.
    const onChange = (key: string) => (key === saveKey ? editions.refresh() : location.reload());
    hearChanges({ onChange, onContact }, signal);
    return { Screen, editions, carrier, hasContact };
  }

  const opened = useOpened(open, (error) => setFailure({ error }), []);
  const edition = opened?.editions.running.value;
  const { title, icon } = edition?.label ?? offer;
  useTab(title, icon);

  if (!opened || !edition) {
    const mistake = failure ?? opened?.editions.mistake.value;
    return mistake ? <ProblemPage error={mistake.error} onLeave={leave} /> : <Loading />;
  }
  const { Screen, editions, carrier } = opened;
  const { game, contents, pack, fallbacks } = edition;
  return (
    <div class="workshop">
      <div ref={room} class="workshop-game" data-screen>
        <Screen
          {...{ game, title, contents, pack, fallbacks, saveKey, ...placeOf(page) }}
          workshop={carrier}
          fail={(error) => editions.withdraw(error)}
        />
      </div>
      <Bench {...opened} edition={edition} />
    </div>
  );
}
