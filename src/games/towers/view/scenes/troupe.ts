import { type ReadonlySignal, signal } from '@preact/signals';
import { versioned } from 'gridwright/core';
import type { Artwork, Gallery } from 'gridwright/stage';
import type { Store } from 'gridwright/storage';
import * as z from 'zod/mini';
import { type Scene, type Scenes, scenesIn } from '../../pack/read-scenes.ts';

const SINGER = versioned({ noun: 'singer', version: 1 }, z.object({ singer: z.string() }));

/** The band and the scenery, ready to be shown, and whom the player has chosen to sing. */
export interface Troupe {
  /** Nobody, if the pack has no band. */
  readonly singer: ReadonlySignal<string | undefined>;
  /** In the band's order. */
  readonly portraits: ReadonlyMap<string, Artwork>;
  backdropOf(scene: Scene): Artwork | undefined;
  choose(singer: string): void;
}

/** @throws {InputError} if a picture is not well-formed. */
export async function openTroupe(
  scenes: Scenes,
  gallery: Gallery,
  store: Store,
  saveKey: string,
): Promise<Troupe> {
  const { band } = scenes;
  const backdrops = new Map<string | undefined, Artwork | undefined>();
  for (const { backdrop } of scenesIn(scenes)) {
    if (backdrop) backdrops.set(backdrop, await gallery.find(backdrop));
  }
  const portraits = new Map<string, Artwork>();
  for (const name of band) {
    const portrait = await gallery.find(`portrait-${name}`);
    if (portrait) portraits.set(name, portrait);
    // A broken dancer is reported now, and not in the middle of a battle.
    await gallery.find(name);
  }

  const slot = await store.slot([saveKey, 'singer'], SINGER);
  const singer = signal(band.find((name) => name === slot.found?.singer) ?? band.at(0));
  return {
    singer,
    portraits,
    backdropOf: ({ backdrop }) => backdrops.get(backdrop),
    choose(name) {
      singer.value = name;
      slot.write({ singer: name });
    },
  };
}
