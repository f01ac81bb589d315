import type { ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../../stage/index.ts';
import { stepFocus } from '../keys/step-focus.ts';
import { useHost } from '../page/host.ts';
import { Illustration } from '../pictures/illustration.tsx';
import { Thumbnail } from '../pictures/thumbnail.tsx';
import { DecorContext } from '../theme/decor.ts';

interface TitleMenuProps {
  readonly title: string;
  readonly motto: string;
  /** Up to two, for either side of the name. */
  readonly crest: readonly Picture[];
  /** Something that went wrong on the way here. */
  readonly notice?: string;
  /** The first button takes the focus each time that this becomes true. */
  readonly isReady: boolean;
  /** The buttons. */
  readonly children: ComponentChildren;
}

/** A game's name and its main menu, for an element of the class `title-screen`. */
export function TitleMenu({ title, motto, crest, notice, isReady, children }: TitleMenuProps) {
  const { input } = useHost();
  const { logo } = useContext(DecorContext);
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const first = isReady ? menu.current?.querySelector('button') : undefined;
    first?.focus({ focusVisible: input.peek() === 'keyboard' });
  }, [isReady, input]);
  const longestWord = Math.max(...title.split(' ').map((word) => word.length));

  return (
    <>
      <header class="logo">
        {!logo && crest.map((picture, side) => <Thumbnail key={side} picture={picture} />)}
        <h1 style={{ '--letters': title.length, '--longest-word': longestWord }}>
          {logo && <Illustration art={logo} class="own-logo" />}
          <span class={logo && 'unseen'} data-text={title}>
            {title}
          </span>
        </h1>
        <p class="ribbon">
          <span>{motto}</span>
        </p>
      </header>
      {notice !== undefined && (
        <p class="note" role="alert">
          {notice}
        </p>
      )}
      <nav ref={menu} class="choices" onKeyDown={(event) => stepFocus(event, menu.current)}>
        {children}
      </nav>
    </>
  );
}
