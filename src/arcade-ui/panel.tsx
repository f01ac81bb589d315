import { createContext } from 'preact';
import { useState } from 'preact/hooks';
import type { Controls, Input, Situation } from '../arcade/index.ts';
import { situationOf } from '../arcade/internal.ts';
import { bindingsOf, useKeyLabels, useLifetime } from '../ui/index.ts';
import type { Hands } from './hands.ts';
import type { Scene } from './scene.ts';
import type { Showing } from './showing.ts';
import type { Venue } from './venue.ts';

/** What a game's own `Panel` is given. */
export interface PanelProps<World = unknown, Of extends Controls = Controls, Level = unknown> {
  readonly scene: Scene;
  /** The key of a button, as the player's keyboard shows it; nothing on a touch screen. */
  keyOf(control: keyof Of & string): string | undefined;
  /** A hook that gives some JSON made of the world, and renders the panel again when that changes. */
  useWorld<Seen>(see: (world: World, situation: Situation<Level>) => Seen): Seen;
  /** Gives a `choice` or a `drop` for the next tick, and sets a waiting game going. A replay has none. */
  order?<Name extends keyof Of & string>(control: Name, value: Input<Of>[Name]): void;
}

/** What the engine's own panels need beyond that. A replay has no hands. */
export interface Backstage {
  readonly venue: Venue;
  readonly showing: Showing;
  readonly hands?: Hands;
}

export const BackstageContext = createContext<Backstage | undefined>(undefined);

export function GamePanel(backstage: Backstage) {
  const { venue, showing, hands } = backstage;
  const { Panel } = venue.look;
  const { level, match } = showing.play;

  function useWorld<Seen>(see: (world: unknown, situation: Situation) => Seen): Seen {
    const look = () => see(match.state.world, situationOf(level.data, match.state));
    const [, setShown] = useState('');
    useLifetime(
      (signal) => venue.stage.onFrame(() => setShown(JSON.stringify(look())), signal),
      [see],
    );
    return look();
  }

  const labelOf = useKeyLabels();
  const { input, settings } = venue.host;
  const bindings = bindingsOf(venue.keymap, settings.value.keys);
  const isTouch = input.value === 'touch';
  function keyOf(control: string): string | undefined {
    const code = bindings[`${control}.press`]?.at(0);
    return isTouch || code === undefined ? undefined : labelOf(code);
  }

  const order = hands && ((control: string, value: Input[string]) => hands.order(control, value));
  return (
    <BackstageContext.Provider value={backstage}>
      {Panel && <Panel scene={showing.scene} {...{ useWorld, order, keyOf }} />}
    </BackstageContext.Provider>
  );
}
