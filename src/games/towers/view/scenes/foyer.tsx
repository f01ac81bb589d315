import { type GameProps, lazy } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import { TitleScreen, type TitleScreenProps } from '../screens/title-screen.tsx';

const Goodbye = lazy(async () => (await import('./goodbye.tsx')).Goodbye);
const Marquee = lazy(async () => (await import('./marquee.tsx')).Marquee);

/** All that lies between the shelf and a battle: the pack's own scenes, or else the usual title. */
export function Foyer(props: TitleScreenProps & Pick<GameProps, 'fail'>) {
  const { title, goodbye } = props.venue.look.scenes;
  const [isLeaving, setLeaving] = useState(false);
  if (goodbye && isLeaving) {
    const onDone = props.leave ?? (() => setLeaving(false));
    return <Goodbye venue={props.venue} scene={goodbye} onDone={onDone} fail={props.fail} />;
  }
  const leave = goodbye ? () => setLeaving(true) : props.leave;
  return title ? (
    <Marquee {...props} scene={title} leave={leave} />
  ) : (
    <TitleScreen {...props} leave={leave} />
  );
}
