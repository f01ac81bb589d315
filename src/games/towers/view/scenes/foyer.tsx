import { useState } from 'preact/hooks';
import { TitleScreen, type TitleScreenProps } from '../screens/title-screen.tsx';
import { Goodbye } from './goodbye.tsx';
import { Marquee } from './marquee.tsx';

/** All that lies between the shelf and a battle: the pack's own scenes, or else the usual title. */
export function Foyer(props: TitleScreenProps) {
  const { title, goodbye } = props.venue.look.scenes;
  const [isLeaving, setLeaving] = useState(false);
  if (goodbye && isLeaving) {
    const onDone = props.leave ?? (() => setLeaving(false));
    return <Goodbye venue={props.venue} scene={goodbye} onDone={onDone} />;
  }
  const leave = goodbye ? () => setLeaving(true) : props.leave;
  return title ? (
    <Marquee {...props} scene={title} leave={leave} />
  ) : (
    <TitleScreen {...props} leave={leave} />
  );
}
