import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { InputError, versioned } from '../core/index.ts';
import { foldName, type PackFiles } from '../formats/index.ts';
import type { Label } from '../shelf/label.ts';
import { onShelf } from '../shelf/shelf.ts';
import type { Store } from '../storage/index.ts';
import { FILES, LABELS } from '../storage/internal.ts';
import type { Offer } from './offer.ts';

const picture = z.optional(z.string().check(z.startsWith('data:image/')));
const KEPT_LABEL = versioned(
  { noun: 'kept label', version: 1 },
  z.object({
    game: z.string(),
    title: z.string(),
    about: z.optional(z.string()),
    icon: picture,
    cover: picture,
  }),
);
const KEPT_FILES = versioned(
  { noun: 'kept pack', version: 1 },
  z.object({
    files: z.array(z.tuple([z.string(), z.instanceof<new () => Uint8Array>(Uint8Array)])),
  }),
);

export interface KeptOffer extends Offer {
  readonly name: string;
}

/** The packs that were dropped on the shelf, by their names, which are the same in any letter case. */
export class KeptPacks {
  readonly offers = signal<readonly KeptOffer[]>([]);
  readonly #store: Store;

  static async open(store: Store): Promise<KeptPacks> {
    const kept = new KeptPacks(store);
    await kept.list();
    return kept;
  }

  private constructor(store: Store) {
    this.#store = store;
  }

  /** Looks again, as another tab may have kept or removed one. */
  async list(): Promise<void> {
    const offers: KeptOffer[] = [];
    for (const [, name] of await this.#store.keys([LABELS])) {
      const label = await this.#store.peek([LABELS, name], KEPT_LABEL.read);
      const entry = label && onShelf(label.game);
      if (!label || !entry) continue;
      const saveKey = `kept/${entry.id}/${name}`;
      offers.push({
        ...label,
        name,
        id: `~${name}`,
        entry,
        saveKey,
        files: () => this.#filesOf(name),
      });
    }
    this.offers.value = offers;
  }

  find(name: string): KeptOffer | undefined {
    return this.offers.value.find((offer) => offer.name === foldName(name));
  }

  /** Takes the place of any pack of that name, and goes on with its saves. */
  async keep(name: string, label: Label, files: PackFiles): Promise<void> {
    const [labelSlot, filesSlot] = await this.#slotsOf(name);
    await filesSlot.update(() => ({ files: [...files] }));
    await labelSlot.update(() => label);
    await this.list();
  }

  /** Its saves stay, for when it is dropped again. */
  async remove(name: string): Promise<void> {
    for (const slot of await this.#slotsOf(name)) slot.clear();
    await this.list();
  }

  #slotsOf(name: string) {
    return Promise.all([
      this.#store.engineSlot([LABELS, foldName(name)], KEPT_LABEL),
      this.#store.engineSlot([FILES, foldName(name)], KEPT_FILES),
    ]);
  }

  async #filesOf(name: string): Promise<PackFiles> {
    const record = await this.#store.peek([FILES, name], KEPT_FILES.read);
    if (record) return new Map(record.files);
    throw InputError.at({ file: name }, "the pack's files are gone; drop it on the shelf again");
  }
}
