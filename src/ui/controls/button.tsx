import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from '../pictures/icon.tsx';

export interface ButtonProps {
  readonly tone?: 'blue' | 'red' | 'green' | 'wood';
  readonly icon?: IconName;
  /** The accessible name, where the text does not give it. */
  readonly label?: string;
  readonly disabled?: boolean;
  /** For a button that switches something on and off. */
  readonly isPressed?: boolean;
  readonly autofocus?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
  onPress(): void;
}

/** The theme's button. One without text needs a `label`. */
export function Button({
  tone = 'blue',
  icon,
  label,
  isPressed,
  onPress,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      {...rest}
      type="button"
      class={`button ${tone} ${rest.class ?? ''}`}
      aria-label={label}
      aria-pressed={isPressed}
      title={label}
      onClick={onPress}
      onKeyDown={ignoreHeldEnter}
      // A click leaves the focus where it was, so the keys keep working the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A browser clicks again at each repeat of a held Enter. A button acts once a press. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
