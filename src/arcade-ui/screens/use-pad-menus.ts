import { readPads } from '../../stage/index.ts';
import { useLifetime } from '../../ui/index.ts';
import type { Venue } from '../venue.ts';

/** Lets a gamepad work the menus: the stick moves the focus, and the south button presses. */
export function usePadMenus({ stage }: Venue, onStart?: () => void): void {
  useLifetime(
    (signal) => {
      // What is held as a screen opens was meant for the one before.
      let before = readWishes();
      stage.onFrame(() => {
        const now = readWishes();
        const isNew = (wish: keyof typeof now) => now[wish] && !before[wish];
        const menu =
          document.querySelector('dialog[open]') ?? document.querySelector('.title-screen nav');
        const story = document.querySelector('.story-scene');
        const buttons = [
          ...((menu ?? story)?.querySelectorAll<HTMLElement>('button:enabled') ?? []),
        ];
        const at = buttons.findIndex((button) => button.matches(':focus'));
        const step = Number(isNew('next')) - Number(isNew('previous'));
        if (step !== 0) buttons.at((at + step) % buttons.length)?.focus({ focusVisible: true });
        else if (isNew('press')) buttons[at]?.click();
        else if (menu && (isNew('back') || isNew('start'))) menu.dispatchEvent(new Event('cancel'));
        else if (isNew('start')) onStart?.();
        before = now;
      }, signal);
    },
    [stage, onStart],
  );
}

function readWishes() {
  const pads = readPads();
  const way = pads.reduce((sum, { stick }) => sum + stick.x + stick.y, 0);
  const isDown = (button: 'south' | 'east' | 'start') =>
    pads.some((pad) => pad.pressure(button) > 0.5);
  return {
    next: way > 0.6,
    previous: way < -0.6,
    press: isDown('south'),
    back: isDown('east'),
    start: isDown('start'),
  };
}
