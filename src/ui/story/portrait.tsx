import { useMemo } from 'preact/hooks';
import type { Artwork, Drawing, SheetImage } from '../../stage/index.ts';
import { Reel } from '../pictures/illustration.tsx';

interface PortraitProps<Art = Artwork> {
  readonly art: Art;
  readonly mood?: string;
  readonly isTalking?: boolean;
}

/**
 * A face that blinks and talks. A drawing answers to the motions `talk`, `blink` and its moods. A
 * sheet has the tags `idle` and `talking`, inside a tag for each mood. It is decoration.
 */
export function Portrait({ art, ...acting }: PortraitProps) {
  return 'sheet' in art ? <SheetFace art={art} {...acting} /> : <DrawnFace art={art} {...acting} />;
}

/** The poses lie on top of each other, and the style sheet flashes the upper two. */
function DrawnFace({ art, mood = 'calm', isTalking }: PortraitProps<Drawing>) {
  const [rest, talk, blink] = useMemo(
    () => ['rest', 'talk', 'blink'].map((motion) => art.url({ [mood]: 1, [motion]: 1 })),
    [art, mood],
  );
  return (
    <div class={`likeness ${isTalking ? 'talking' : ''}`}>
      <img src={rest} alt="" />
      <img src={talk} alt="" class="talk" />
      <img src={blink} alt="" class="blink" />
    </div>
  );
}

function SheetFace({ art, mood = 'calm', isTalking }: PortraitProps<SheetImage>) {
  const { sheet } = art;
  const doing = isTalking ? 'talking' : 'idle';
  const tag = sheet.tag([mood, doing]) ?? sheet.tag([mood]) ?? sheet.tag([doing]);
  return (
    <div class="likeness">
      <Reel art={art} tag={tag} />
    </div>
  );
}
