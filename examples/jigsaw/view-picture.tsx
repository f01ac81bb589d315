import { signal } from '@preact/signals';
import { type Kit, useGameWords } from 'gridwright/arcade-ui';
import { versioned } from 'gridwright/core';
import { decodeText } from 'gridwright/formats';
import { Drawing } from 'gridwright/stage';
import { Button, Dialog } from 'gridwright/ui';
import { useRef, useState } from 'preact/hooks';
import * as z from 'zod/mini';

const PIXELS = 1200;
const SHIPPED = 'art/large/valley.svg';
export const PICTURE = versioned(
  { noun: 'picture', version: 1 },
  z.object({ url: z.string().check(z.startsWith('data:image/')) }),
);

/** The square in the middle of a picture. It rejects if there is no picture at the address. */
async function squareOf(url: string): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw.');
  const scale = PIXELS / Math.min(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  Object.assign(context, { fillStyle: '#fff6dc', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, PIXELS, PIXELS);
  context.drawImage(image, (PIXELS - width) / 2, (PIXELS - height) / 2, width, height);
  return canvas;
}

/** The picture in use, and the menu that changes it. The player's own stays in this browser's store. */
export async function openPicture({ pack, host, saveKey }: Kit) {
  const file = pack.resolve('', SHIPPED) ?? pack.require(SHIPPED);
  const ours = await squareOf(new Drawing(decodeText(file.bytes, file.path), file.path).url());
  const slot = await host.store.slot([saveKey, 'picture'], PICTURE);
  const image = signal(slot.found ? await squareOf(slot.found.url).catch(() => ours) : ours);

  async function adopt(own: File): Promise<void> {
    const url = URL.createObjectURL(own);
    const square = await squareOf(url).finally(() => URL.revokeObjectURL(url));
    slot.write({ url: square.toDataURL('image/jpeg', 0.9) });
    image.value = square;
  }

  function forget(): void {
    slot.clear();
    image.value = ours;
  }

  function Menu() {
    const t = useGameWords();
    const picker = useRef<HTMLInputElement>(null);
    const [refused, setRefused] = useState<string>();
    function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
      const [own] = input.files ?? [];
      // So that the same file can be chosen again.
      input.value = '';
      if (own) adopt(own).catch(() => setRefused(own.name));
    }
    const isOurs = image.value === ours;
    return (
      <>
        <Button
          tone="wood"
          icon={isOurs ? 'plus' : 'undo'}
          onPress={isOurs ? () => picker.current?.click() : forget}
        >
          {t(isOurs ? 'own' : 'ours')}
        </Button>
        <input ref={picker} type="file" accept="image/*" hidden onChange={onChange} />
        {refused && (
          <Dialog title={t('own')} onClose={() => setRefused(undefined)}>
            <p role="alert" style={{ maxWidth: '22rem', overflowWrap: 'anywhere' }}>
              {t('notAPicture', { file: refused })}
            </p>
          </Dialog>
        )}
      </>
    );
  }

  return { image, Menu };
}
